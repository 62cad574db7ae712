import { expect, test, type User } from '../../../fixtures/index.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';
import { edit, finishWith, keepsWords, pageTitled, publishing } from './cms.ts';

test('publish a finished draft', { tag: ['@real', '@medium', '@search'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const page = pageTitled(wagtail, 'Summer reading challenge');
  const hasSameWords = keepsWords(rowWhere(wagtail.state.library_standardpage, { id: page.id }));
  const publish = (one: { id: number }) => async (user: User) => {
    await edit(user, wagtail, one);
    await finishWith(user, 'Publish');
  };

  await trial.attempt({
    goal: 'There is a draft in News in which readers can win a badge. Publish it as it is.',
    mayChange: { ...publishing([page]), library_standardpage: { edit: [page.id] } },
    reference: publish(page),
    wrong: {
      'publishes the other draft': { verdict: 'fail', play: publish(pageTitled(wagtail, 'Summer opening hours')) },
    },
  });

  await trial.check('it is live', () => expect(page.live).toBe(1));
  await trial.guard('its text is the same', hasSameWords);
});
