import { runFamily, test } from '../../../fixtures/index.ts';
import { topwork } from '../../../sites/topwork/index.ts';
import { addMilestone, giveBonus, giveFeedback, pause, payMilestone, setLimit } from './contracts.ts';

test('change, pay or review a contract', { tag: ['@generated', '@medium', '@forms', '@dialogs'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(topwork)],
    jobs: [pause, setLimit, addMilestone, payMilestone, giveBonus, giveFeedback],
    pointing: ['name', 'property', 'superlative'],
    conditional: 0.2,
    impossible: 0.2,
  });
});
