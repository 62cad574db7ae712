import { runFamily, test } from '../../../fixtures/index.ts';
import { topwork } from '../../../sites/topwork/index.ts';
import { decline, shortlist } from './hiring.ts';

test('shortlist and decline proposals', { tag: ['@generated', '@hard', '@reasoning', '@dialogs'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(topwork)],
    jobs: [shortlist, decline],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 1, 2],
    conditional: 0.3,
  });
});
