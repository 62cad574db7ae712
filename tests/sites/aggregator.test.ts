import { expect, test } from '@playwright/test';
import { aggregator } from '../../sites/aggregator/index.ts';
import { openPages } from '../support/site-api.ts';

test('aggregator finds a story by its address or submitter, and names an operator that it lacks', async () => {
  const { state, visit } = openPages(aggregator);
  const [{ id, url, by }] = state.stories;
  for (const query of [url, `author:${by}`, `nonesuch OR ${by}`])
    expect(await visit(`/search?q=${encodeURIComponent(query)}`)).toContain(`id="${id}"`);
  expect(await visit('/search?q=points:100')).toContain('does not support “points:”');
});

test('aggregator does what a button offered, however often it is pressed', async () => {
  const { state, visit } = openPages(aggregator);
  const [story] = state.stories;
  const page = await visit(`/item/${story.id}`);
  for (const [, path] of page.matchAll(new RegExp(`action="/aggregator(/item/${story.id}/.*?)"`, 'g'))) {
    await visit(path, { back: '' });
    await visit(path, { back: '' });
  }
  expect(story).toMatchObject({ voted: true, hidden: true });
});

test('aggregator shows the text that came with a link', async () => {
  const form = { title: 'A find', url: 'https://finds.example/one', text: 'Worth an hour.' };
  expect(await openPages(aggregator).visit('/submit', form)).toContain(form.text);
});
