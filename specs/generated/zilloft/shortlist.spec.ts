import { runFamily, test } from '../../../fixtures/index.ts';
import { zilloft } from '../../../sites/zilloft/index.ts';
import { saveHome, unsaveHome } from './operations.ts';

test('add to and thin out the saved homes', { tag: ['@generated', '@hard', '@search', '@filters'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(zilloft)],
    jobs: [saveHome, saveHome, unsaveHome],
    pointing: ['name', 'property', 'superlative', 'all'],
    decoys: 3,
  });
});
