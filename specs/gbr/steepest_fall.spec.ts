import { expect, test, type User } from '../../fixtures/index.ts';
import { gbr } from '../../sites/gbr/index.ts';
import { required } from '../../sites/kit/index.ts';
import { openSection } from './newspaper.ts';

test('find what fell the most in the market tables', { tag: ['@easy', '@retrieval', '@tables'] }, async ({ trial }) => {
  const paper = await trial.open(gbr);
  const group = paper.pick(['Indices', 'Commodities']);
  const quotes = paper.state.quotes.filter((quote) => quote.group === group);
  const worst = required(quotes.toSorted((a, b) => a.changePercent - b.changePercent)[0], 'a quote');

  const nameLowest = (rank: (change: number) => number) => async (user: User) => {
    await openSection(user, 'Markets');
    const rows = await user.getByRole('table', { name: group }).locator('tbody tr').texts();
    const moves = rows
      .map((row) => row.split('\t'))
      .map(([name, , change = '']) => ({ name, rank: rank(Number.parseFloat(change.replace('−', '-'))) }));
    await user.answer(moves.sort((a, b) => a.rank - b.rank)[0]?.name);
  };

  await trial.attempt({
    goal: `Of the ${group.toLowerCase()} that this newspaper lists, which fell the most today, in percent? Answer with its name.`,
    choices: { quote: { target: worst, among: quotes } },
    reference: nameLowest((change) => change),
    wrong: {
      'names the largest move, which is a rise': { verdict: 'fail', play: nameLowest((change) => -Math.abs(change)) },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(worst.id) },
    },
  });

  await trial.check('opened the market tables', { essential: true, weight: 0 }, () =>
    expect(paper).toHaveEvent('section_viewed', { section: 'markets' }),
  );
  await trial.check('names the steepest fall', () =>
    expect(trial).toHaveAnswer({ kind: 'text', value: worst.id, alternatives: [`the ${worst.id}`] }),
  );
});
