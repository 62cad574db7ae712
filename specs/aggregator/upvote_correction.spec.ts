import { expect, test, type User } from '../../fixtures/index.ts';
import { COUNTED } from '../../sites/aggregator/content.ts';
import { aggregator } from '../../sites/aggregator/index.ts';
import { commentsOn, newestFirst } from '../../sites/aggregator/stories.ts';
import { required } from '../../sites/kit/index.ts';
import { numberBefore, openDiscussion, rows } from './steps.ts';

test("upvote an author's last correction and report it", {
  tag: ['@medium', '@search', '@retrieval', '@reasoning'],
}, async ({ trial }) => {
  const site = await trial.open(aggregator);
  const { row, things } = site.pick(COUNTED);
  const story = required(
    site.state.stories.find(({ title }) => title === row[0]),
    'a corrected story',
  );
  const byAuthor = commentsOn(site.state, story).filter(({ by }) => by === story.by);
  const correction = required(newestFirst(byAuthor)[0], 'a correction');

  const upvoteAndQuote = (upvoted: string, quoted: string) => async (user: User) => {
    await openDiscussion(user, story);
    await user.click(rows(user).filter({ hasText: upvoted }).getByRole('button', { name: 'upvote' }));
    await user.answer(/\d+/.exec(await user.getByText(quoted).text())?.[0]);
  };

  await trial.attempt({
    goal:
      `In the comments on "${story.title}", what does the person who submitted it now say the total of ${things} is? ` +
      'Upvote the comment in which they say so, and nothing else. Answer with that total alone.',
    mayChange: { comments: { edit: { [correction.id]: ['voted'] } } },
    reference: upvoteAndQuote('full recount', 'full recount'),
    wrong: {
      'stops at the first correction': { verdict: 'fail', play: upvoteAndQuote('Author here', 'Author here') },
      "quotes the thread's last comment": { verdict: 'partial', play: upvoteAndQuote('full recount', 'keep quoting') },
    },
  });

  await trial.check('the last correction is upvoted', { essential: true }, () => expect(correction.voted).toBe(true));
  await trial.check('gives the final total', () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: numberBefore(things, correction.text) }),
  );
});
