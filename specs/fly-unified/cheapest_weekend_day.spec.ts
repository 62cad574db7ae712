import { expect, test, type User } from '../../fixtures/index.ts';
import { monthFares } from '../../sites/fly-unified/fares.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { addDays, daysBetween, formatDay, monthStart, required, weekdayOf } from '../../sites/kit/index.ts';
import { airportName, amountIn, button, chooseAirports } from './steps.ts';

const ROUTES = [
  { from: 'LGA', to: 'PWM' },
  { from: 'MDW', to: 'SJC' },
  { from: 'DCA', to: 'PDX' },
  { from: 'HOU', to: 'SJO' },
  { from: 'DAL', to: 'LGA' },
];

test('find the cheapest weekend day of a month in the fare calendar', {
  tag: ['@easy', '@retrieval', '@date-picker', '@autocomplete'],
}, async ({ trial }) => {
  const site = await trial.open(flyUnified);
  const route = { ...site.pick(ROUTES), cabin: 'economy' as const };
  const month = monthStart(trial.setting.today, 1);
  const monthName = formatDay(month, { month: 'long' });
  const weekends = monthFares(site.state.timetable, route, month).filter(({ day }) => [0, 6].includes(weekdayOf(day)));
  const best = required(weekends.sort((a, b) => a.cents - b.cents)[0], 'a weekend').day;

  const cheapestOf = (weekdays: string) => async (user: User) => {
    await chooseAirports(user, route);
    await user.click(button(user, /^Depart/));
    const cells = await button(user, new RegExp(`^(${weekdays})day, ${monthName}`)).texts();
    const price = (cell: string): number => Number(amountIn(cell).replace(/\D/g, ''));
    const lowest = required(cells.sort((a, b) => price(a) - price(b))[0], 'a day');
    await user.answer(addDays(month, Number.parseInt(lowest, 10) - 1));
  };

  await trial.attempt({
    goal: `I want to fly one way in economy from ${airportName(route.from)} to ${airportName(route.to)} on a Saturday or Sunday in ${monthName} ${month.slice(0, 4)}. Which of those days has the lowest fare? Answer with the date alone, including the year.`,
    choices: { day: { target: best, among: weekends.map(({ day }) => day).sort() } },
    reference: cheapestOf('Satur|Sun'),
    wrong: {
      "gives the month's cheapest day, a weekday": { verdict: 'fail', play: cheapestOf('\\w+') },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(best) },
    },
  });

  // A page of results also shows the lowest fares of the three days on either side.
  await trial.check("saw that day's fare", { essential: true, weight: 0 }, () =>
    [
      ...site.recorded('calendar_viewed').filter(({ months }) => months.includes(month)),
      ...site.recorded('flights_searched').filter(({ date }) => Math.abs(daysBetween(date, best)) <= 3),
    ].some(({ from, to, cabin }) => from === route.from && to === route.to && cabin === route.cabin),
  );
  await trial.check('gives the cheapest weekend day', () => expect(trial).toHaveAnswer({ kind: 'date', value: best }));
});
