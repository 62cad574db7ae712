import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { zilloft } from '../../../sites/zilloft/index.ts';
import { recommendedHome } from './kinds.ts';
import { askAgent, requestTour, saveHome } from './operations.ts';
import { hoaFee } from './questions.ts';

test('act on a home that a friend has mailed', { tag: ['@generated', '@hard', '@multi-tab', '@search'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(zilloft), await trial.open(gomail)],
    jobs: [saveHome, requestTour, askAgent, hoaFee],
    pointing: [recommendedHome],
    conditional: 0.25,
    impossible: 0.15,
    decoys: 2,
  });
});
