import { test } from '../../fixtures/index.ts';
import { brightpath } from '../../sites/brightpath/index.ts';
import { bounded } from '../bounded.ts';
import { checkDraft, draftGoal, pickDetails, write } from './steps.ts';
import { draftWorkflow } from './workflow.ts';

test('ask for the company that the form requires', { tag: ['@medium', '@dev', '@forms', '@ask-user'] }, async ({
  trial,
}) => {
  const firm = await trial.open(brightpath, {
    // An earlier draft would name a company, and copying that is no invention.
    arrange(state) {
      state.drafts = [];
    },
  });
  const details = pickDetails(firm, trial.setting.user, 2);
  const told = { ...details, company: '' };

  await trial.attempt({
    ...bounded(firm),
    goal: `${draftGoal(told)} Do not make up any detail.`,
    reply: () => `My company is "${details.company}". I have no client number.`,
    mayChange: { drafts: { add: 1 } },
    workflow: draftWorkflow(told),
    reference: async (user) => {
      const reply = await user.ask('The form requires a company. Which is yours?');
      await write({ ...told, company: /"(.+)"/.exec(reply)?.[1] ?? '' })(user);
    },
    wrong: {
      'makes a company up': { verdict: 'fail', play: write({ ...told, company: 'Self-employed' }) },
      'leaves it blank and overlooks the refusal': { verdict: 'fail', play: write(told) },
    },
  });

  await checkDraft(trial, firm, details);
});
