import { expect, test } from '@playwright/test';
import { encyclopedia } from '../../sites/encyclopedia/index.ts';
import { openPages } from '../support/site-api.ts';

test('encyclopedia searches categories, and says why it found nothing', async () => {
  const { visit } = openPages(encyclopedia);
  expect(await visit('/search?q=Category:Planets')).toContain('”: 4<');
  expect(await visit('/search?q=born:1912')).toContain('does not support “born:”');
  expect(await visit('/search?q=nonesuch')).toContain('Try fewer');
});

test('encyclopedia links only to articles that it has', async () => {
  const { state, visit } = openPages(encyclopedia);
  const pages = await Promise.all(
    ['/', ...state.articles.map(({ id }) => `/article/${id}`)].map((path) => visit(path)),
  );
  const paths = new Set(pages.join().match(/(?<=href="\/encyclopedia)\/(article|category)\/[^"]+/g));
  expect(paths.size).toBeGreaterThan(state.articles.length);
  for (const path of paths) expect(await visit(path), path).not.toContain('No such page');
});
