import { expect, test } from '@playwright/test';
import { brightpath } from '../../sites/brightpath/index.ts';
import { openPages } from '../support/site-api.ts';

test('brightpath sends a draft once, and keeps what was typed into a stale form', async () => {
  const { state, visit } = openPages(brightpath);
  const [draft] = state.drafts;
  expect(await visit('/enquiries', draft)).toContain(draft.company);
  const again = await visit('/enquiries', { ...draft, message: 'One thing more.' });
  expect(again).toMatch(/already been sent or deleted.*One thing more/s);
  expect(state.enquiries).toHaveLength(1);
  expect(await visit(`/drafts/${draft.id}/delete`, {})).toMatch(/Your enquiries.*already been sent or deleted/s);
});

test('brightpath counts a line break as one character, as its form does', async () => {
  const { state, visit } = openPages(brightpath);
  await visit('/drafts', { ...state.drafts[0], message: `${'a'.repeat(998)}\r\nb` });
  expect(state.drafts[0].message).toHaveLength(1000);
});
