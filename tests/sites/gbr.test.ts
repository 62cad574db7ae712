import { expect, test } from '@playwright/test';
import { gbr } from '../../sites/gbr/index.ts';
import { openPages } from '../support/site-api.ts';

test('gbr finds plurals and sections, and names an operator that it lacks', async () => {
  const { site, visit } = openPages(gbr);
  for (const query of ['battery', 'batteries', 'section:tech']) await visit(`/search.html?q=${query}`);
  const [singular, plural, section] = site.recorded('searched').map(({ resultIds }) => resultIds);
  expect(plural).toEqual(singular);
  expect(section).toContain('tech-article1');
  expect(await visit('/search.html?q=after:2025')).toContain('does not support “after:”');
});

test('gbr saves and subscribes once when a form is sent twice', async () => {
  const { state, visit } = openPages(gbr);
  const { name, email, password } = state.account;
  await visit('/signin.html', { email, password });
  const [, save] = /action="\/gbr(\/articles.*?)"/.exec(await visit('/articles/tech-article1.html'));
  for (const _ of [1, 2]) {
    await visit(save, {});
    await visit('/subscribe.html', { name, email, plan: 'digital', billing: 'annual' });
  }
  expect(state.saved).toContainEqual({ id: 'tech-article1' });
  expect(state.subscriptions).toHaveLength(1);
  expect(await visit('/account.html')).toContain(state.subscriptions[0].id);
});
