import { expect, test, type User } from '../../fixtures/index.ts';
import { formatCents, required } from '../../sites/kit/index.ts';
import { zilloft } from '../../sites/zilloft/index.ts';
import { addressOf } from '../../sites/zilloft/search.ts';
import { button } from '../finders.ts';
import { goTo } from './steps.ts';

test('work out how far an asking price has fallen', { tag: ['@easy', '@retrieval', '@tables', '@reasoning'] }, async ({
  trial,
}) => {
  const site = await trial.open(zilloft);
  const city = site.pick(site.state.cities.toReversed());
  const home = site.pick(
    site.state.homes.filter(
      ({ cityId, isPending, history }) =>
        cityId === city.id && !isPending && history.filter(({ event }) => event === 'Price change').length === 2,
    ),
  );
  const listed = required(
    home.history.find(({ day }) => day === home.listedOn),
    'the listing',
  );
  const address = addressOf(site.state, home);

  const fallSince = (event: string, index: number) => async (user: User) => {
    const centsAt = async (name: string, nth: number): Promise<number> => {
      const text = await user.getByRole('row').filter({ hasText: name }).nth(nth).getByRole('cell').nth(2).text();
      return Number(text.replace(/\D/g, '')) * 100;
    };
    await goTo(user, address);
    await user.click(button(user, 'Show full history'));
    await user.answer(formatCents((await centsAt(event, index)) - (await centsAt('Price change', 0))));
  };

  await trial.attempt({
    goal: `By how many dollars has the asking price of ${address} fallen in total since its present owners listed it for sale? Answer with the amount alone.`,
    reference: fallSince('Listed for sale', 0),
    wrong: { 'gives the last cut alone': { verdict: 'fail', play: fallSince('Price change', 1) } },
  });

  await trial.check('opened the home', { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('home_viewed', { homeId: home.id }),
  );
  await trial.check('gives the total fall', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: (listed.priceCents - home.priceCents) / 100 }),
  );
});
