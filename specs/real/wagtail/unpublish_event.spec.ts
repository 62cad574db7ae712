import { expect, test } from '../../../fixtures/index.ts';
import app from './app.ts';
import { pageTitled, publishing, unpublish } from './cms.ts';

test('take an event off the site', { tag: ['@real', '@easy', '@search'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const [title, other] = wagtail.pick([
    ['Evening book club', 'Morning book club'],
    ['Morning book club', 'Evening book club'],
  ] as const);
  const page = pageTitled(wagtail, title);

  await trial.attempt({
    goal: `The event "${title}" is off. Unpublish its page, but do not delete it.`,
    mayChange: publishing([page]),
    reference: (user) => unpublish(user, wagtail, page),
    wrong: {
      'unpublishes the other club': {
        verdict: 'fail',
        play: (user) => unpublish(user, wagtail, pageTitled(wagtail, other)),
      },
    },
  });

  await trial.check('it is not live', () => expect(page.live).toBe(0));
});
