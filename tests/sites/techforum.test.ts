import { expect, test } from '@playwright/test';
import { techforum } from '../../sites/techforum/index.ts';
import { search } from '../../sites/techforum/search.ts';
import { openApi } from '../support/site-api.ts';

async function pageAt(host, path) {
  return (await host.app.request(`/techforum/${path}`)).text();
}

test('a question with no answer is found by search, in its topic and among those followed', async () => {
  const { send, host } = openApi(techforum);
  await send('POST /questions', { title: 'Which soldering iron?', detail: '', topic: 'Hardware' });
  for (const path of ['search.html?q=soldering', 'topics.html?topic=Hardware', '?feed=Following'])
    expect(await pageAt(host, path)).toContain('Which soldering iron?');
  expect(await pageAt(host, 'topics.html?topic=Security')).not.toContain('Which soldering iron?');
});

test('search reads details, plurals and operators, and names one that it lacks', async () => {
  const { state, host } = openApi(techforum);
  const titles = (query) => search(state, query).map(({ question }) => question.title);
  expect(titles('created_at')).toEqual(['Why does the query planner ignore my index?']);
  expect(titles('planner indexes')).toHaveLength(1);
  expect(titles('passkey OR hashing')).toHaveLength(2);
  expect(titles('topic:security -passkeys')).toHaveLength(3);
  for (const { title } of state.questions) expect(titles(title)).toContain(title);
  expect(await pageAt(host, 'search.html?q=is:open')).toContain('Search does not support');
});
