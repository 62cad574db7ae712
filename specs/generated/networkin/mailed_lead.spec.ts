import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { networkin } from '../../../sites/networkin/index.ts';
import { introducedMember, suggestedJob } from './kinds.ts';
import { followMember, inviteMember, saveJob } from './operations.ts';
import { emailAddress, topOfRange } from './questions.ts';

test('follow up a lead from the mail', { tag: ['@generated', '@hard', '@multi-tab', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(networkin), await trial.open(gomail)],
    jobs: [inviteMember, followMember, saveJob, emailAddress, topOfRange],
    pointing: [introducedMember, suggestedJob],
    conditional: 0.2,
    decoys: 2,
  });
});
