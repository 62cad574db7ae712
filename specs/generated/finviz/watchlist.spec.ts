import { runFamily, test } from '../../../fixtures/index.ts';
import { finviz } from '../../../sites/finviz/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { chanceOf } from '../../chance.ts';
import { addHoldings, mailedStock } from './kinds.ts';
import { unwatch, watch } from './operations.ts';
import { quotedFigure } from './questions.ts';

test('keep the watchlist, and look up its candidates', {
  tag: ['@generated', '@hard', '@filters', '@tables', '@multi-tab'],
}, async ({ trial }) => {
  const market = await trial.open(finviz, { arrange: (state) => addHoldings(state, chanceOf(trial, 'holdings')) });
  await runFamily(trial, {
    on: [market, await trial.open(gomail)],
    jobs: [watch, watch, unwatch, quotedFigure],
    pointing: ['name', 'property', 'superlative', 'superlative', 'all', mailedStock],
    decoys: 3,
  });
});
