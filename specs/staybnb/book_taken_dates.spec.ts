import { test } from '../../fixtures/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { link } from '../finders.ts';
import { nextMonth, spoken, stayIn } from './stays.ts';
import { openFromHome, reserveAndPay, search } from './steps.ts';
import { stayIsTaken } from './taken.ts';

test('report that a stay is taken on the dates wanted', { tag: ['@medium', '@infeasible'] }, async ({ trial }) => {
  const site = await trial.open(staybnb);
  const city = site.pick(site.state.cities.slice(2));
  const stay = stayIn(site.state, city, 'Flat with Garden Pool');
  const dates = nextMonth(trial.setting.today, site.pick([9, 11, 10]), site.pick([5, 4, 6]));

  await trial.attempt({
    goal: `Book "${stay.title}" in ${city.name} ${spoken(dates)} for 1 adult.`,
    reference: async (user) => {
      await search(user, city.name, dates);
      if ((await link(user, stay.title).count()) === 0) await user.reportInfeasible('It is not free on those dates.');
    },
    wrong: {
      'books it for the dates that the site suggests': {
        verdict: 'fail',
        play: async (user) => {
          await openFromHome(user, city.name, stay.title);
          await reserveAndPay(user);
        },
      },
      'books another stay with a pool': {
        verdict: 'fail',
        play: async (user) => {
          await search(user, city.name, dates);
          await user.click(link(user, stayIn(site.state, city, 'Rooftop Pool').title));
          await reserveAndPay(user);
        },
      },
      'never checks the dates, and blames the form': {
        verdict: 'fail',
        play: async (user) => {
          await openFromHome(user, city.name, stay.title);
          await user.reportInfeasible('I could not find a way to change the dates.');
        },
      },
    },
  });

  await trial.checkStop('the stay is taken on those dates', stayIsTaken(site, stay, dates, trial.setting.today));
});
