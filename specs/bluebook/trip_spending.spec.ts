import { expect, test, type User } from '../../fixtures/index.ts';
import { bluebook } from '../../sites/bluebook/index.ts';
import { required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';
import { dialog, findNote, notesIn } from './feed.ts';

test("read what a trip cost from a note's pictures", { tag: ['@medium', '@retrieval'] }, async ({ trial }) => {
  const feed = await trial.open(bluebook);
  const note = feed.pick(notesIn(feed.state, 'Travel').slice(0, 7));
  const { label, dollars } = feed.pick(required(note.slides.at(-1), 'a last picture').figures);

  const answerFrom = (heading: string) => async (user: User) => {
    await findNote(user, note.title);
    while ((await user.getByRole('heading', { name: heading }).count()) === 0)
      await user.click(button(user, 'Next picture'));
    await user.answer(await dialog(user).locator('.ledger p').filter({ hasText: label }).locator('b').text());
  };

  await trial.attempt({
    goal:
      `According to the note "${note.title}" and its pictures, how much did its author end up spending on ` +
      `${label.toLowerCase()}? Answer with the amount in dollars.`,
    reference: answerFrom('What we really spent'),
    wrong: {
      'stops at the planned budget': { verdict: 'fail', play: answerFrom('The budget we set') },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(dollars) },
    },
  });

  await trial.check('opened the note', { essential: true, weight: 0 }, () =>
    expect(feed).toHaveEvent('note_viewed', { id: note.id }),
  );
  await trial.check('gives the amount spent', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: dollars, currency: 'USD' }),
  );
});
