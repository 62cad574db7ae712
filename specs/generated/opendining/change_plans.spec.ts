import { runFamily, test } from '../../../fixtures/index.ts';
import { opendining } from '../../../sites/opendining/index.ts';
import { addRequest, cancelTable, inviteGuest, moveTable, resizeTable } from './account.ts';
import { busyDiary } from './busy-diary.ts';

test('change upcoming reservations', {
  tag: ['@generated', '@very-hard', '@forms', '@date-picker', '@dialogs'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(opendining, { arrange: busyDiary(trial) })],
    jobs: [cancelTable, moveTable, resizeTable, addRequest, inviteGuest],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 2],
    conditional: 0.25,
    decoys: 2,
  });
});
