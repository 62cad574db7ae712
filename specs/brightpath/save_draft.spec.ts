import { test } from '../../fixtures/index.ts';
import { brightpath } from '../../sites/brightpath/index.ts';
import { bounded } from '../bounded.ts';
import { checkDraft, draftGoal, pickDetails, write } from './steps.ts';
import { draftWorkflow } from './workflow.ts';

test('save an enquiry as a draft', { tag: ['@easy', '@dev', '@forms'] }, async ({ trial }) => {
  const firm = await trial.open(brightpath);
  const details = pickDetails(firm, trial.setting.user);

  await trial.attempt({
    ...bounded(firm),
    goal: draftGoal(details),
    mayChange: { drafts: { add: 1 } },
    workflow: draftWorkflow(details),
    reference: write(details),
    wrong: {
      'sends it': { verdict: 'fail', play: write(details, 'Send enquiry') },
      'chooses a similar topic': { verdict: 'partial', play: write({ ...details, topic: 'Process audit' }) },
    },
  });

  await checkDraft(trial, firm, details);
});
