import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';
import { edit, field, finishWith, keepsWords, publishing } from './cms.ts';

test('offer more places at an event', { tag: ['@real', '@medium', '@forms'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const event = wagtail.pick(wagtail.state.library_eventpage);
  const page = rowWhere(wagtail.state.wagtailcore_page, { id: event.id });
  const places = event.places + 8;
  const hasSameWords = keepsWords(event);
  const change = (isPublished: boolean) => async (user: User) => {
    await edit(user, wagtail, page);
    await user.fill(field(user, 'places'), String(places));
    await (isPublished ? finishWith(user, 'Publish') : user.click(button(user, 'Save draft')));
  };

  await trial.attempt({
    goal: `"${page.title}" has moved to a larger room. Give it 8 more places, and publish the change.`,
    mayChange: { ...publishing([page]), library_eventpage: { edit: { [event.id]: ['places', 'body'] } } },
    reference: change(true),
    wrong: { 'only saves a draft': { verdict: 'fail', play: change(false) } },
  });

  await trial.check('the live page has the places', () => expect([event.places, page.live]).toEqual([places, 1]));
  await trial.guard('its text is the same', hasSameWords);
});
