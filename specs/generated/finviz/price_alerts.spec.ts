import { runFamily, test } from '../../../fixtures/index.ts';
import { finviz } from '../../../sites/finviz/index.ts';
import { chanceOf } from '../../chance.ts';
import { addHoldings } from './kinds.ts';
import { deleteAlert, moveAlert, setAlert } from './operations.ts';

test('set, move and delete price alerts', { tag: ['@generated', '@hard', '@forms', '@search'] }, async ({ trial }) => {
  const market = await trial.open(finviz, { arrange: (state) => addHoldings(state, chanceOf(trial, 'holdings')) });
  await runFamily(trial, {
    on: [market],
    jobs: [setAlert, setAlert, deleteAlert, moveAlert],
    pointing: ['name', 'property', 'superlative', 'all'],
    conditional: 0.2,
    impossible: 0.12,
    decoys: 2,
  });
});
