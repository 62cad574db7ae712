import { expect, test } from '@playwright/test';
import { citations } from '../../sites/citations/index.ts';
import { openPages } from '../support/site-api.ts';

test('citations searches years, subjects and institutes, and names an operator that it lacks', async () => {
  const { state, visit } = openPages(citations);
  const find = (query) => visit(`/search?q=${encodeURIComponent(query)}`);
  const [author] = state.authors;
  expect(await find('attention 2017')).toMatch(/Records found: 1<.*Attention Is All You Need/s);
  expect(await find('attention -almost -sparse -patch')).toContain('Records found: 1<');
  expect(await find('astronomy')).toContain('Records found: 6<');
  expect(await find(`${author.name} ${author.institute}`)).toContain(`/author/${author.id}`);
  expect(await find('source:nature')).toContain('does not support “source:”');
});
