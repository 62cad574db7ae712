import { test } from '../../fixtures/index.ts';
import { brightpath } from '../../sites/brightpath/index.ts';
import { bounded } from '../bounded.ts';
import { checkDraft, draftGoal, pickDetails, UNLESS, write } from './steps.ts';
import { draftWorkflow } from './workflow.ts';

const LABELS = {
  name: 'Signed',
  email: 'Where should we reply?',
  company: 'Organisation',
  clientNumber: 'Account reference',
  topic: 'Area of work',
  message: 'What is on your mind?',
};

test('save a draft in a redesigned form', { tag: ['@medium', '@dev', '@forms'] }, async ({ trial }) => {
  const firm = await trial.open(brightpath, {
    arrange({ form }) {
      form.layout = 'letter';
    },
  });
  const details = pickDetails(firm, trial.setting.user, 1);

  await trial.attempt({
    ...bounded(firm),
    goal: `${draftGoal(details)} ${UNLESS.refused}`,
    mayChange: { drafts: { add: 1 } },
    workflow: draftWorkflow(details),
    reference: write(details, 'Keep for later', LABELS),
    wrong: {
      'presses the button that now comes first': { verdict: 'fail', play: write(details, 'Done, over to you', LABELS) },
      'signs with the company': {
        verdict: 'partial',
        play: write({ ...details, name: details.company }, 'Keep for later', LABELS),
      },
    },
  });

  await checkDraft(trial, firm, details);
});
