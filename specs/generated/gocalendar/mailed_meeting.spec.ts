import { runFamily, test } from '../../../fixtures/index.ts';
import { gocalendar } from '../../../sites/gocalendar/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { addEvent } from './creating.ts';
import { answer, invite, move, remind } from './editing.ts';
import { mailedEntry } from './kinds.ts';
import { decliner } from './questions.ts';

test('act on a meeting that a mail names, among other errands', {
  tag: ['@generated', '@held-out', '@very-hard', '@multi-tab', '@forms', '@search'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(gocalendar), await trial.open(gomail)],
    jobs: [move, invite, remind, answer, addEvent, decliner],
    pointing: [mailedEntry, mailedEntry, 'name'],
    parts: [1, 2],
    impossible: 0.1,
    decoys: 2,
  });
});
