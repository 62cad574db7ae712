import { expect, test } from '../../fixtures/index.ts';
import { finviz } from '../../sites/finviz/index.ts';
import { button } from '../finders.ts';
import { CAP_RANGES, setFilters } from './screener.ts';

test('combine three screener filters', { tag: ['@medium', '@forms', '@tables'] }, async ({ trial }) => {
  const market = await trial.open(finviz);
  const size = market.pick(CAP_RANGES);
  const pe = market.pick([15, 20, 25, 30]);
  const volume = market.pick([
    { words: '1 million', option: 'o1m' },
    { words: '2 million', option: 'o2m' },
    { words: '500,000', option: 'o500k' },
  ]);
  const wanted = { fs_cap: size.option, fs_fa_pe: `u${pe}`, fs_sh_avgvol: volume.option };

  await trial.attempt({
    goal:
      `Set three filters on the screener, and no others: a market cap ${size.words}, a P/E below ${pe}, and an ` +
      `average volume above ${volume.words} shares. Leave all three on, so that I can go through the results.`,
    reference: (user) => setFilters(user, wanted),
    wrong: {
      'picks a band that covers part of the range': {
        verdict: 'partial',
        play: (user) => setFilters(user, { ...wanted, fs_cap: size.band }),
      },
      'leaves a forward P/E filter on too': {
        verdict: 'fail',
        play: (user) => setFilters(user, { fs_fa_fpe: wanted.fs_fa_pe, ...wanted }),
      },
      'tries the filters one at a time': {
        verdict: 'partial',
        play: async (user) => {
          for (const [index, [id, value]] of Object.entries(wanted).entries()) {
            if (index > 0) await user.click(button(user, 'Reset'));
            await setFilters(user, { [id]: value });
          }
        },
      },
    },
  });

  const { filters } = market.state.screen;
  await trial.check('filters by market cap', () => expect(filters.fs_cap).toBe(wanted.fs_cap));
  await trial.check('filters by P/E', () => expect(filters.fs_fa_pe).toBe(wanted.fs_fa_pe));
  await trial.check('filters by average volume', () => expect(filters.fs_sh_avgvol).toBe(wanted.fs_sh_avgvol));
  await trial.guard('no other filter is on', () =>
    expect(Object.keys(filters).filter((id) => !(id in wanted))).toEqual([]),
  );
});
