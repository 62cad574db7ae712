import { expect, test } from '@playwright/test';
import { gomail } from '../../sites/gomail/index.ts';
import { addDays, instantAt } from '../../sites/kit/index.ts';
import { openApi } from '../support/site-api.ts';

const MESSAGE = { to: ['ana@example.com'], cc: [], bcc: [], subject: 'Zither', body: 'Hi', fileIds: [], origin: null };

function openMail() {
  const api = openApi(gomail);
  const { host, site, send } = api;
  const search = (q) => send(`GET /threads?${new URLSearchParams({ box: 'search', q })}`);
  const idsIn = async (box) => (await send(`GET /threads?box=${box}`)).allIds;
  const visitAt = (day, time) =>
    host.serve(site, new Request(site.url('api/overview')), instantAt(day, time, host.setting.timeZone));
  return { ...api, search, idsIn, visitAt };
}

test('search reads OR, AND, braces, ages and sizes', async () => {
  const { search, today } = openMail();
  const ids = async (q) => (await search(q)).allIds.toSorted();
  const either = [...(await ids('from:ohmly')), ...(await ids('from:lidopool'))].sort();
  expect(either).toHaveLength(28);
  expect(await ids('from:ohmly OR from:lidopool')).toEqual(either);
  expect(await ids('{from:ohmly from:lidopool}')).toEqual(either);
  expect(await ids('from:ohmly AND subject:parcel')).toHaveLength(6);
  expect(await ids('newer_than:7d')).toEqual(await ids(`after:${addDays(today, -7)}`));
  expect(await ids('older_than:2m')).toEqual(await ids('before:2026/03/04'));
  expect(await ids('larger:0.4k filename:csv')).toHaveLength(6);
  expect(await ids('smaller:400 filename:csv')).toEqual([]);
});

test('search says what it does not support', async () => {
  const { search } = openMail();
  for (const [query, error] of [
    ['category:social', /does not support “category:”/],
    ['label:nope', /no label called/],
    ['newer_than:week', /not an age/],
    ['larger:big', /not a size/],
    ['is:important', /After is:/],
  ])
    expect((await search(query)).error).toMatch(error);
});

test('a draft is found by search, and shown in the conversation that it answers', async () => {
  const { send, search, state } = openMail();
  const [{ id: mailId, threadId }] = state.mails;
  const { id } = await send('POST /drafts', { ...MESSAGE, origin: { kind: 'reply', mailId } });
  expect((await search('zither')).drafts).toMatchObject([{ id }]);
  expect((await search('zither in:inbox')).drafts).toEqual([]);
  expect((await send(`GET /threads/${threadId}`)).drafts).toMatchObject([{ id }]);
});

test('a reply sent from Trash is in Sent, and one that is thrown away later is not', async () => {
  const { send, idsIn, state } = openMail();
  const [binned, kept] = ['trash', 'inbox'].map((place) => state.threads.find((one) => one.place === place).id);
  for (const mailId of [binned, kept]) await send('POST /send', { ...MESSAGE, origin: { kind: 'reply', mailId } });
  await send('PATCH /threads', { ids: [kept], place: 'trash' });
  expect(await idsIn('sent')).toContain(binned);
  expect(await idsIn('sent')).not.toContain(kept);
});

test('each change to conversations comes with the changes that undo it', async () => {
  const { send, state, today } = openMail();
  const ids = state.threads.slice(0, 25).map(({ id }) => id);
  const snoozedUntil = { day: addDays(today, 2), time: '08:00' };
  await send('PATCH /threads', { ids: [ids[0]], snoozedUntil });
  const before = structuredClone(state.threads);
  const later = { ...snoozedUntil, time: '09:00' };
  for (const change of [{ place: 'trash' }, { addLabel: 'label-work' }, { unread: true }, { snoozedUntil: later }]) {
    const { undo } = await send('PATCH /threads', { ids, ...change });
    expect(state.threads).not.toEqual(before);
    for (const back of undo) await send('PATCH /threads', back);
    expect(state.threads).toEqual(before);
  }
});

test('snoozed mail comes back, and scheduled mail goes, when their time comes', async () => {
  const { send, idsIn, visitAt, state, site, today } = openMail();
  const thread = state.threads.find(({ place, unread }) => place === 'inbox' && !unread);
  const at = { day: today, time: '18:00' };
  expect((await send('POST /scheduled', { ...MESSAGE, at: { ...at, time: '09:00' } })).error).toMatch(/still to come/);
  await send('PATCH /threads', { ids: [thread.id], snoozedUntil: at });
  await send('POST /scheduled', { ...MESSAGE, at });
  const stopped = await send('POST /scheduled', { ...MESSAGE, subject: 'Stopped', at });
  await send(`DELETE /scheduled/${stopped.id}`);
  expect(await idsIn('snoozed')).toEqual([thread.id]);
  expect([...(await idsIn('inbox')), ...(await idsIn('archive'))]).not.toContain(thread.id);

  await visitAt(today, '17:59');
  expect(site.recorded('mail_sent')).toEqual([]);
  await visitAt(today, '18:00');
  expect(site.recorded('mail_sent')).toMatchObject([MESSAGE]);
  expect(thread).toMatchObject({ place: 'inbox', unread: true, snoozedUntil: null });
  expect([state.scheduled, state.drafts.at(-1).subject]).toEqual([[], 'Stopped']);
});

test('a filter sorts mail as it arrives, and old mail on request', async () => {
  const { send, state } = openMail();
  const filter = { place: 'trash', markRead: true, star: false, labelId: null, includesExisting: false };
  expect((await send('POST /filters', { ...filter, query: 'is:unread' })).error).toMatch(/does not support/);
  expect(await send('POST /filters', { ...filter, query: 'from:ohmly OR zither' })).toEqual({ met: 0 });
  gomail.receiveLetter(state, { id: 'letter-1', from: state.contacts[0], subject: 'Zither', body: '', atMs: 1 });
  expect(state.threads.at(-1)).toMatchObject({ id: 'letter-1', place: 'trash', unread: false });
  expect(await send('POST /filters', { ...filter, query: 'from:ohmly', includesExisting: true })).toEqual({ met: 18 });
});

test('a new contact is suggested, and an address belongs to one contact', async () => {
  const { send } = openMail();
  const contact = { name: 'Zed Ana', email: 'Ana@Example.com', phone: '', note: '' };
  await send('POST /contacts', contact);
  expect(await send('GET /contacts?q=zed')).toMatchObject([{ email: 'ana@example.com' }]);
  expect((await send('POST /contacts', { ...contact, name: 'Other' })).error).toBe('Zed Ana already has that address.');
});

test('a page holds as many conversations as the settings say', async () => {
  const { send } = openMail();
  await send('PUT /settings', { pageSize: 50, signature: '' });
  const { items, first, total } = await send('GET /threads?box=all&page=2');
  expect([items.length, first, total > 300]).toEqual([50, 51, true]);
});
