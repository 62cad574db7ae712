import { expect, test, type User } from '../../fixtures/index.ts';
import { MISSED, VISITS, WENT } from '../../sites/gocalendar/content.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { chanceOf } from '../chance.ts';
import { search } from './steps.ts';

test('find the last appointment that really took place', { tag: ['@easy', '@search', '@retrieval'] }, async ({
  trial,
}) => {
  const calendar = await trial.open(gocalendar);
  const [title, place] = calendar.pick(VISITS);
  const past = calendar.state.events
    .filter((event) => event.title === title && event.date < trial.setting.today)
    .sort((a, b) => b.date.localeCompare(a.date));
  const chance = chanceOf(trial, 'visit');
  const made = chance.pick(past);
  // One was missed even where the latest was made.
  const missed = made === past[0] ? past.slice(1, 2) : past.slice(0, past.indexOf(made));
  for (const visit of past) visit.description = chance.pick(missed.includes(visit) ? MISSED : WENT);

  const answerFromRow = (skipped: number) => async (user: User) => {
    await search(user, title);
    await user.select(user.getByLabel('When'), 'Past 12 months');
    const rows = user.getByRole('button', { name: place });
    let index = 0;
    for (; ; index++) {
      await user.click(rows.nth(index));
      const notes = await user.getByRole('dialog').text();
      await user.press('Escape');
      if (!/did not happen|missed/i.test(notes)) break;
    }
    await user.answer(/\w+ \d+, \d{4}/.exec(await rows.nth((index + skipped) % past.length).text())?.[0]);
  };

  await trial.attempt({
    goal: `Going by my notes, on what date did I last go to a "${title}" appointment? Answer with the date, including the year.`,
    choices: { visit: { target: made, among: past } },
    reference: answerFromRow(0),
    wrong: {
      'gives the date of another visit': { verdict: 'fail', play: answerFromRow(-1) },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(made.date) },
    },
  });

  // Ruling out the later visit by its notes is as good as reading those of the right one.
  await trial.check('read the notes of a past visit', { essential: true, weight: 0 }, () =>
    calendar.recorded('event_viewed').some(({ id }) => past.some((visit) => visit.id === id)),
  );
  await trial.check('gives the date', () => expect(trial).toHaveAnswer({ kind: 'date', value: made.date }));
});
