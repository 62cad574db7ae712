import { expect, test } from '@playwright/test';
import { vidhub } from '../../sites/vidhub/index.ts';
import { search } from '../../sites/vidhub/search.ts';
import { openApi } from '../support/site-api.ts';

test('search finds plurals, and a name without its apostrophe', () => {
  const { state } = openApi(vidhub);
  const ids = (query) => search(state, query).map(({ id }) => id);
  expect(ids('breads')).toContain('sourdough');
  expect(ids('saturns').toSorted()).toEqual(['saturn-moons', 'saturn-rings']);
});

test('a reply to a deleted reply stays in its thread', async () => {
  const { send, state } = openApi(vidhub);
  const [{ id, videoId }] = state.comments;
  await send(`POST /videos/${videoId}/comments`, { text: 'One', answersId: id });
  const first = state.comments.at(-1);
  await send(`POST /videos/${videoId}/comments`, { text: 'Two', answersId: first.id });
  await send(`DELETE /comments/${first.id}`);
  expect(state.comments.at(-1)).toMatchObject({ text: 'Two', threadId: id, answersId: id });
});
