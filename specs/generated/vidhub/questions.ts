import { defineQuestion, expect, say, type User } from '../../../fixtures/index.ts';
import { addDays, required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { revealControls } from '../../vidhub/watching.ts';
import { videos } from './kinds.ts';

/** The views and the day of the upload, in full. */
async function factsOf(user: User): Promise<string[]> {
  await user.click(button(user, '...more'));
  return (await user.getByRole('region', { name: 'Description' }).locator('strong').text()).split(' · ');
}

export const exactViews = defineQuestion(videos, {
  about: 'the number of views',
  says: ({ it }) => [say`exactly how many views has ${it} had?`, say`what is the exact view count of ${it}?`],
  answer: ({ target }) => ({ kind: 'number', value: target.views }),
  read: async (user) => (await factsOf(user))[0],
  seen: ({ site, target }) => expect(site).toHaveEvent('description_viewed', { id: target.id }),
});

export const uploadDay = defineQuestion(videos, {
  about: 'the day of the upload',
  // "3 days ago" would tell it from a list.
  fits: ({ target }) => target.daysOld > 30,
  says: ({ it }) => [say`on what date was ${it} uploaded?`, say`what is the upload date of ${it}?`],
  answer: ({ target, today }) => ({ kind: 'date', value: addDays(today, -target.daysOld) }),
  read: async (user) => (await factsOf(user))[1],
  seen: ({ site, target }) => expect(site).toHaveEvent('description_viewed', { id: target.id }),
});

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

export const notesPage = defineQuestion(videos, {
  about: 'the page of the notes',
  values: ({ random }) => random.int(1, ORDINALS.length - 1),
  says: ({ it, values }) => [
    say`which page of the notes does the presenter name in the ${ORDINALS[values] ?? ''} chapter of ${it}?`,
    say`in the ${ORDINALS[values] ?? ''} chapter of ${it}, to which page of the notes are viewers told to turn?`,
  ],
  answer: ({ target, values }) => ({ kind: 'number', value: required(target.chapters[values], 'a chapter').notesPage }),
  async read(user, { values }) {
    await user.click(button(user, '...more'));
    await user.click(user.getByRole('list', { name: 'Chapters' }).getByRole('button').nth(values));
    await revealControls(user);
    await user.click(button(user, 'Captions'));
    return Number(/page (\d+)/.exec(await user.getByText('To follow along').text())?.[1]);
  },
  seen: ({ site, target, values }) =>
    expect(site).toHaveEvent('caption_served', { id: target.id, chapter: target.chapters[values]?.title }),
});
