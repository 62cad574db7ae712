import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { changePhone, makeFilter } from './account.ts';
import { addLabel, snooze, trash } from './filing.ts';
import { trackingNumber } from './questions.ts';
import { forward, reply } from './writing.ts';

test('do several errands in the mailbox', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@search', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(gomail)],
    jobs: [makeFilter, makeFilter, changePhone, snooze, addLabel, trash, reply, forward, trackingNumber],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 3],
    conditional: 0.25,
  });
});
