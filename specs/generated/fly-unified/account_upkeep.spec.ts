import { runFamily, test } from '../../../fixtures/index.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import { addCard, addTraveler, raiseAlert, setAlert } from './account.ts';

test('keep up alerts, travelers and cards', { tag: ['@generated', '@hard', '@forms'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(flyUnified)],
    jobs: [setAlert, raiseAlert, addTraveler, addCard],
    parts: [1, 2, 2],
  });
});
