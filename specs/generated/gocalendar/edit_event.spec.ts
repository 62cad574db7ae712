import { runFamily, test } from '../../../fixtures/index.ts';
import { gocalendar } from '../../../sites/gocalendar/index.ts';
import { invite, move, setLength, setRoom } from './editing.ts';

test('change an event, if it is the user’s to change', { tag: ['@generated', '@medium', '@forms'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(gocalendar)],
    jobs: [move, setLength, setRoom, invite],
    pointing: ['name', 'property', 'superlative'],
    impossible: 0.2,
  });
});
