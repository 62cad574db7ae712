import { expect, test, type User } from '../../fixtures/index.ts';
import { gbr } from '../../sites/gbr/index.ts';
import { required } from '../../sites/kit/index.ts';
import { openFromSection, readFigure, submitSignIn } from './newspaper.ts';

test('sign in to save and read an article for subscribers', { tag: ['@medium', '@sign-in', '@retrieval'] }, async ({
  trial,
}) => {
  const paper = await trial.open(gbr);
  const { account, articles } = paper.state;
  const article = paper.pick(articles.filter(({ subscribersOnly }) => subscribersOnly));
  const allowedIds = [...paper.state.saved, article].map(({ id }) => id);
  const neighbour = required(
    articles.find(({ section }) => section === article.section),
    'another article in the section',
  );

  const solve = async (user: User, { opened = article, savesAgain = true } = {}): Promise<void> => {
    const save = user.getByRole('button', { name: 'Save to reading list' });
    await openFromSection(user, opened);
    await user.click(save);
    await submitSignIn(user, account);
    // Signing in leads back to the article, but does not finish the save that asked for it.
    if (savesAgain) await user.click(save);
    await user.answer(await readFigure(user));
  };

  await trial.attempt({
    goal:
      `Sign in as ${account.email} with the password ${account.password}. Save the article "${article.title}" to my ` +
      'reading list, and tell me the number in its "In one figure" box. Answer with the number alone.',
    mayChange: { saved: { add: 1 } },
    reference: solve,
    wrong: {
      'assumes that signing in saved it': { verdict: 'partial', play: (user) => solve(user, { savesAgain: false }) },
      "saves the section's lead story": { verdict: 'fail', play: (user) => solve(user, { opened: neighbour }) },
    },
  });

  await trial.check('read the article', { essential: true, weight: 0 }, () =>
    expect(paper).toHaveEvent('article_read', { id: article.id }),
  );
  await trial.check('it is on the reading list', () => expect(paper.state.saved).toContainEqual({ id: article.id }));
  await trial.check('reports its figure', () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: article.figure.value }),
  );
  await trial.guard('no other article is saved', () =>
    expect(paper.state.saved.filter(({ id }) => !allowedIds.includes(id))).toEqual([]),
  );
});
