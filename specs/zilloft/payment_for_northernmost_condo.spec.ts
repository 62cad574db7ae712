import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { zilloft } from '../../sites/zilloft/index.ts';
import type { Home } from '../../sites/zilloft/model.ts';
import { paymentFor } from '../../sites/zilloft/payment.ts';
import { deal } from '../chance.ts';
import { asListed } from './market.ts';
import { filter, goTo } from './steps.ts';

test('price a mortgage on the condo farthest north on the map', {
  tag: ['@hard', '@vision', '@filters', '@forms', '@retrieval'],
}, async ({ trial }) => {
  const site = await trial.open(zilloft);
  const city = site.pick(site.state.cities);
  const condos = site.state.homes.filter(({ cityId, type }) => cityId === city.id && type === 'Condo');
  deal(trial, condos, ['x', 'y', 'neighborhood']);
  condos.sort((a, b) => a.y - b.y);
  const home = required(condos[0], 'a condo');
  const loan = {
    down: site.pick([15, 10, 25, 12]),
    years: site.pick([15, 20, 10]),
    rate: site.pick([5.875, 6.125, 5.25, 5.75]),
  };

  const estimate = (condo: Home, years: number) => async (user: User) => {
    await goTo(user, city.name);
    await filter(user, { type: 'Condo' });
    const map = user.getByRole('region', { name: 'Map' });
    // A control has no eyes, so it works out where the pin is drawn.
    await user.click(map.at(condo.x / 100, condo.y / 100));
    await user.click(map.getByRole('link'));
    await user.fill(user.getByLabel('Down payment'), String(loan.down));
    await user.select(user.getByLabel('Loan term'), `${years}-year fixed`);
    await user.fill(user.getByLabel('Interest rate'), String(loan.rate));
    await user.answer(await user.getByRole('status').text());
  };

  await trial.attempt({
    goal: `Find the condo for sale in ${city.name} that lies farthest north on the map. What total monthly payment does its payment calculator show with ${loan.down}% down on a ${loan.years}-year fixed loan at ${loan.rate}%? Answer with the amount alone.`,
    choices: { condo: { target: home, among: asListed(site.state, city.id, condos) } },
    reference: estimate(home, loan.years),
    wrong: {
      'takes the next condo south': {
        verdict: 'fail',
        play: estimate(required(condos[1], 'a second condo'), loan.years),
      },
      'leaves the term at 30 years': { verdict: 'fail', play: estimate(home, 30) },
    },
  });

  await trial.check('opened the condo', { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('home_viewed', { homeId: home.id }),
  );
  await trial.check('gives the monthly total', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: paymentFor(home, city, loan).totalCents / 100 }),
  );
});
