import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { taskflow } from '../../../sites/taskflow/index.ts';
import { mailedCard } from './kinds.ts';
import { addItem, archive, comment, handOver, postpone } from './operations.ts';

test('act on a card that a colleague has mailed', { tag: ['@generated', '@hard', '@multi-tab', '@search'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(taskflow), await trial.open(gomail)],
    jobs: [comment, addItem, postpone, handOver, archive],
    pointing: [mailedCard],
    conditional: 0.3,
    decoys: 2,
  });
});
