import { runFamily, test } from '../../../fixtures/index.ts';
import { networkin } from '../../../sites/networkin/index.ts';
import { acceptInvitation, ignoreInvitation, publishPost, saveJob } from './operations.ts';

test('answer invitations, and post some news', {
  tag: ['@generated', '@held-out', '@hard', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(networkin)],
    jobs: [acceptInvitation, ignoreInvitation, publishPost, saveJob],
    pointing: ['name', 'property', 'all'],
    parts: [2],
  });
});
