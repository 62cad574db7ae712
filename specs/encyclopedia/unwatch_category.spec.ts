import { expect, test, type User } from '../../fixtures/index.ts';
import { encyclopedia } from '../../sites/encyclopedia/index.ts';
import type { Category } from '../../sites/encyclopedia/model.ts';
import { follow } from '../finders.ts';

test('take a whole category off the watchlist', { tag: ['@medium', '@tables', '@reasoning'] }, async ({ trial }) => {
  const site = await trial.open(encyclopedia);
  const { category, similar } = site.pick<{ category: Category; similar: Category }>([
    { category: 'Physicists', similar: 'Mathematicians' },
    { category: 'History of computing', similar: 'Physicists' },
    { category: 'Mathematicians', similar: 'Physicists' },
  ]);
  const isWatched = (id: string): boolean => site.state.watchlist.some((watch) => watch.id === id);
  const unwanted = site.state.articles.filter(({ id, categories }) => categories.includes(category) && isWatched(id));

  const unwatch =
    (name: Category, skipped = 0) =>
    async (user: User) => {
      await follow(user, name);
      const members = await user.getByRole('main').getByRole('link').texts();
      await follow(user, 'Watchlist');
      const watched = await user.getByRole('table').getByRole('link').texts();
      for (const title of watched.filter((one) => members.includes(one)).slice(skipped)) {
        await user.click(user.getByRole('checkbox', { name: `Select ${title}`, exact: true }));
      }
      await user.click(user.getByRole('button', { name: 'Remove selected pages' }));
    };

  await trial.attempt({
    goal: `Remove from my Lorebank watchlist every article that is in the category "${category}". Keep all the others.`,
    mayChange: { watchlist: { remove: unwanted.map(({ id }) => id) } },
    reference: unwatch(category),
    wrong: {
      'overlooks one': { verdict: 'partial', play: unwatch(category, 1) },
      'goes by another category': { verdict: 'fail', play: unwatch(similar) },
    },
  });

  for (const { id, title } of unwanted) {
    await trial.check(`${title} is no longer watched`, () => expect(isWatched(id)).toBe(false));
  }
});
