import { expect, test } from '@playwright/test';
import { bluebook } from '../../sites/bluebook/index.ts';
import { openApi } from '../support/site-api.ts';

test('search finds a channel, a plural, and a person who has no notes', async () => {
  const { send, state } = openApi(bluebook);
  const ids = async (q) => (await send(`GET /feed?q=${q}`)).cards.map(({ id }) => id);
  expect(await ids('travel')).toHaveLength(12);
  expect(await ids('tomato soups')).toEqual(['note-soup']);
  expect(await ids('Porto, rainy')).toEqual(['note-porto-rain']);
  const [author] = state.authors;
  state.notes = state.notes.filter(({ authorId }) => authorId !== author.id);
  expect((await send(`GET /feed?q=${author.name}`)).people).toMatchObject([{ id: author.id }]);
});

test('a reply to a deleted reply stays in its thread', async () => {
  const { send, state } = openApi(bluebook);
  const [{ id, noteId }] = state.comments;
  await send(`POST /notes/${noteId}/comments`, { text: 'One', replyToId: id });
  const first = state.comments.at(-1);
  await send(`POST /notes/${noteId}/comments`, { text: 'Two', replyToId: first.id });
  await send(`DELETE /comments/${first.id}`);
  expect(state.comments.at(-1)).toMatchObject({ text: 'Two', threadId: id, replyToId: id });
});
