import { runFamily, test } from '../../../fixtures/index.ts';
import { gocalendar } from '../../../sites/gocalendar/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { move, setLength, setRoom } from '../gocalendar/editing.ts';
import { addLabel, snooze, trash } from '../gomail/filing.ts';

test('put the mailbox and the calendar in order', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@search'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(gomail), await trial.open(gocalendar)],
    jobs: [addLabel, snooze, trash, move, setLength, setRoom],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 3],
  });
});
