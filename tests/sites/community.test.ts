import { expect, test } from '@playwright/test';
import { community } from '../../sites/community/index.ts';
import { openApi } from '../support/site-api.ts';

test('community finds posts by handle, author and flair, and names an operator that it lacks', async () => {
  const { state, send } = openApi(community);
  const find = (query) => send(`GET /posts?q=${encodeURIComponent(query)}`);
  const count = (isMeant) => state.posts.filter(isMeant).length;
  const [{ author }] = state.posts;
  expect((await find('h/chessclub')).total).toBe(count(({ communityId }) => communityId === 'chessclub'));
  expect((await find(author)).total).toBe(count((post) => post.author === author));
  expect((await find('flair:offer')).total).toBe(count(({ flair }) => flair === 'Offer'));
  expect((await find('votes:10')).error).toContain('does not support “votes:”');
});
