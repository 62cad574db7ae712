import { runFamily, test } from '../../../fixtures/index.ts';
import { finviz } from '../../../sites/finviz/index.ts';
import { saveScreen } from './operations.ts';

test('build a screen and save it', { tag: ['@generated', '@medium', '@filters', '@tables'] }, async ({ trial }) => {
  await runFamily(trial, { on: [await trial.open(finviz)], jobs: [saveScreen] });
});
