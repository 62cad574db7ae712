import { expect, test, type User } from '../../fixtures/index.ts';
import { citations } from '../../sites/citations/index.ts';
import { totalCitations, worksBy } from '../../sites/citations/search.ts';
import { required } from '../../sites/kit/index.ts';
import type { Author } from '../../sites/kit/papers.ts';
import { button } from '../finders.ts';
import { numberIn, searchCitegrove } from './steps.ts';

test('follow the right one of two authors with one name', { tag: ['@medium', '@search', '@retrieval'] }, async ({
  trial,
}) => {
  const site = await trial.open(citations);
  const { authors, works } = site.state;
  const namesakeOf = (one: Author): Author | undefined =>
    authors.find(({ id, name }) => name === one.name && id !== one.id);
  const author = site.pick(authors.filter(namesakeOf).reverse());
  const namesake = required(namesakeOf(author), 'a namesake');
  const written = worksBy(works, author);
  const paper = required(written.at(-1), 'a paper by the author');

  const followAndReport = async (user: User, figure = 'Total citations'): Promise<void> => {
    await user.click(button(user, 'Follow'));
    await user.answer(await numberIn(user.locator('dl div').filter({ hasText: figure }).locator('dd')));
  };
  const fromPaper = (figure?: string) => async (user: User) => {
    await searchCitegrove(user, paper.title);
    await user.click(user.getByRole('article').filter({ hasText: paper.id }).getByRole('link', { name: author.name }));
    await followAndReport(user, figure);
  };

  await trial.attempt({
    goal:
      `On Citegrove, follow ${author.name}, who co-wrote "${paper.title}", and tell me the total number of ` +
      "citations on that author's profile. Answer with the number alone.",
    mayChange: { following: { add: 1 } },
    choices: { author: { target: author, among: authors.filter(({ name }) => name === author.name) } },
    reference: fromPaper(),
    wrong: {
      'reports the number of papers': { verdict: 'partial', play: fromPaper('Papers') },
      'follows the other author of that name': {
        verdict: 'fail',
        play: async (user) => {
          await searchCitegrove(user, author.name);
          await user.click(user.getByRole('link', { name: `${namesake.name} ${namesake.institute}` }));
          await followAndReport(user);
        },
      },
    },
  });

  await trial.check('follows the author', { essential: true }, () =>
    expect(site.state.following).toContainEqual({ id: author.id }),
  );
  await trial.check('gives the total', () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: totalCitations(written) }),
  );
});
