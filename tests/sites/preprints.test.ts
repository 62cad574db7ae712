import { expect, test } from '@playwright/test';
import { preprints } from '../../sites/preprints/index.ts';
import { openPages } from '../support/site-api.ts';

test('preprints opens the version that a citation names, and stays on it when it is bookmarked', async () => {
  const { visit } = openPages(preprints);
  const page = await visit('/search?q=Draftshelf:1706.03762v2');
  expect(page).toContain('Version 2,');
  const [, bookmark] = /action="\/preprints(\/bookmarks.*?)"/.exec(page);
  expect(await visit(bookmark, {})).toMatch(/Version 2,.*Remove bookmark/s);
});

test('preprints says that it lacks a version or an operator', async () => {
  const { visit } = openPages(preprints);
  expect(await visit('/abs/1706.03762v9')).toContain('no such version');
  expect(await visit('/search?q=ti:attention')).toContain('does not support “ti:”');
  expect(await visit('/search?q=title:adam')).toContain('1 result ');
});
