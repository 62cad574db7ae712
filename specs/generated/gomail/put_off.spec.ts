import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { archive, newLabel, snooze, star } from './filing.ts';

test('snooze or file a conversation, as a condition asks', {
  tag: ['@generated', '@hard', '@search', '@reasoning', '@dialogs'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(gomail)],
    jobs: [snooze, snooze, newLabel, archive, star],
    pointing: ['name', 'property', 'superlative'],
    conditional: 0.6,
  });
});
