import { expect, test, type User } from '../../fixtures/index.ts';
import { formatCents, formatDay, monthStart, sum } from '../../sites/kit/index.ts';
import { totalOf } from '../../sites/udriver/fares.ts';
import { udriver } from '../../sites/udriver/index.ts';
import { button } from '../finders.ts';
import { cardNamed, findPastTrips, goTo } from './steps.ts';

test("add up a month's completed rides on one card", {
  tag: ['@hard', '@filters', '@retrieval', '@reasoning'],
}, async ({ trial }) => {
  const kerbly = await trial.open(udriver);
  const card = cardNamed(kerbly.state, 'Company card');
  const month = monthStart(trial.setting.today, kerbly.pick([-1, -2]));
  const monthName = formatDay(month, { month: 'long', year: 'numeric' });
  const rides = kerbly.state.trips.filter(
    ({ day, status, payment }) => monthStart(day) === month && status === 'completed' && payment.id === card.id,
  );

  const addUp = (counts: (row: string, last4: string) => boolean) => async (user: User) => {
    await goTo(user, 'Wallet');
    const entry = await user.getByRole('listitem').filter({ hasText: card.nickname }).text();
    const last4 = /•••• \d{4}/.exec(entry)?.[0] ?? '';
    await findPastTrips(user);
    await user.select(user.getByLabel('Profile'), 'Business');
    await user.select(user.getByLabel('Month'), monthName);
    const rows = await user.locator('a.trip').texts();
    while (await user.getByRole('button', { name: 'Next', disabled: false }).count()) {
      await user.click(button(user, 'Next'));
      rows.push(...(await user.locator('a.trip').texts()));
    }
    const amounts = rows.filter((row) => counts(row, last4)).map((row) => Number(row.split('$')[1]) * 100);
    await user.answer(formatCents(Math.round(sum(amounts))));
  };

  await trial.attempt({
    goal: `How much in all was charged to the card that I call "${card.nickname}" for rides completed in ${monthName}? Include tips, and leave out fees for rides that I did not take. Answer with the amount alone.`,
    reference: addUp((row, last4) => row.includes(last4) && row.includes('Completed')),
    wrong: {
      'counts the missed pickup': { verdict: 'fail', play: addUp((row, last4) => row.includes(last4)) },
      'counts every business card': { verdict: 'fail', play: addUp((row) => row.includes('Completed')) },
    },
  });

  await trial.check('saw each of the rides', { essential: true, weight: 0 }, () => {
    const seen = [
      ...kerbly.recorded('trips_listed').flatMap(({ ids }) => ids),
      ...kerbly.recorded('trip_viewed').map(({ id }) => id),
    ];
    expect(seen).toEqual(expect.arrayContaining(rides.map(({ id }) => id)));
  });
  await trial.check('gives the total', () => {
    const cents = rides.reduce((sum, ride) => sum + totalOf(ride), 0);
    expect(trial).toHaveAnswer({ kind: 'money', value: cents / 100, currency: 'USD' });
  });
});
