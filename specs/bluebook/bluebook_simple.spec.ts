import { expect, test } from '../../fixtures/index.ts';
import { bluebook } from '../../sites/bluebook/index.ts';
import { button } from '../finders.ts';
import { plain } from '../typed.ts';
import { lookAlikeOf, noteButton, noteOf, openNote, search, searchAndLike } from './feed.ts';

test('search for a note, open it and like it', { tag: ['@medium', '@smoke', '@search'] }, async ({ trial }) => {
  const feed = await trial.open(bluebook);
  const { query, slug } = feed.pick([
    { query: '阿里嘎多', slug: 'arigato-ai' },
    { query: 'sourdough', slug: 'sourdough' },
    { query: 'night train', slug: 'night-train-back' },
    { query: 'monstera', slug: 'monstera' },
    { query: 'ridge walk', slug: 'ridge-sunset' },
    { query: 'rescue', slug: 'shy-dog' },
  ]);
  const note = noteOf(feed.state, slug);

  await trial.attempt({
    goal: `Use the search box to search for exactly "${query}". From the results, open the note titled "${note.title}", and like it.`,
    mayChange: { notes: { edit: { [note.id]: ['liked'] } } },
    reference: (user) => searchAndLike(user, query, note.title),
    wrong: {
      'searches, then opens the note from the feed': {
        verdict: 'partial',
        play: async (user) => {
          await search(user, query);
          await user.click(button(user, 'Discover'));
          await openNote(user, note.title);
          await user.click(noteButton(user, 'Like'));
        },
      },
      'clicks the heart twice, which takes the like back': {
        verdict: 'fail',
        play: async (user) => {
          await searchAndLike(user, query, note.title);
          await user.click(noteButton(user, 'Like'));
        },
      },
      'likes the look-alike': {
        verdict: 'fail',
        play: (user) => searchAndLike(user, query, lookAlikeOf(feed.state, note).title),
      },
    },
  });

  const served = feed.events.filter(({ source }) => source === 'server');
  const queriesBehindNote = served.flatMap(({ type, data }, index) =>
    type === 'note_viewed' && data.id === note.id
      ? [served.slice(0, index).findLast((earlier) => earlier.type === 'notes_listed')?.data.query]
      : [],
  );
  await trial.check('searched for the words', () =>
    expect(feed.recorded('search').map((made) => plain(made.query))).toContain(plain(query)),
  );
  await trial.check('opened the note from the results', () =>
    expect(queriesBehindNote.map((one) => plain(String(one)))).toContain(plain(query)),
  );
  await trial.check('the note is liked', { essential: true, weight: 2 }, () => expect(note.liked).toBe(true));
});
