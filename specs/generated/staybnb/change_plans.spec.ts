import { runFamily, test } from '../../../fixtures/index.ts';
import { staybnb } from '../../../sites/staybnb/index.ts';
import { addGuest, cancelReservation, extendReservation } from './operations.ts';
import { withMoreTrips } from './world.ts';

test('change or cancel reservations', {
  tag: ['@generated', '@very-hard', '@dialogs', '@date-picker', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(staybnb, { arrange: withMoreTrips(trial.setting) })],
    jobs: [cancelReservation, extendReservation, addGuest],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 1, 2],
    conditional: 0.25,
    decoys: 2,
  });
});
