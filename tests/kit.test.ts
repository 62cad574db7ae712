import { expect, test } from '@playwright/test';
import * as sites from '../sites/index.ts';
import { MAX_BROWSER_EVENTS, MAX_TRACK_BYTES } from '../sites/kit/events.ts';
import { counted, instantAt, minutesOf, passesLuhn, people, Random, WEEKDAYS, weekdayOf } from '../sites/kit/index.ts';
import { serveSites } from '../sites/kit/server.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { lab } from './lab/site/index.ts';

for (const site of Object.values(sites)) {
  test(`${site.id} has the same world for the same seed, and another for another`, () => {
    const worldOn = (seed) => JSON.stringify(new SiteHost(seed).open(site).state);
    expect(worldOn(3)).toBe(worldOn(3));
    // Daylight's world is four slots, from five timetables, so later seeds may meet again.
    const seeds = site.id === 'daylight' ? 5 : 40;
    expect(new Set(Array.from({ length: seeds }, (_, seed) => worldOn(seed))).size).toBe(seeds);
  });

  test(`${site.id} serves its home and its bundle, and no event log`, async () => {
    const host = new SiteHost(0);
    host.open(site);
    const statusOf = async (path) => (await host.app.request(path)).status;
    const paths = [`/${site.id}/`, `/${site.id}/assets/app.js`, '/api/events'];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 404]);
    // A calendar has events of its own at this path.
    host.log.add({ site: site.id, source: 'server', type: 'kept_from_pages', atMs: 0, data: {} });
    expect(await (await host.app.request(`/${site.id}/api/events`)).text()).not.toContain('kept_from_pages');
    // An application with addresses of its own answers any path with its page.
    const source = await host.app.request(`/${site.id}/seed.ts`);
    expect(source.status === 404 || (await source.text()).startsWith('<!doctype html>')).toBe(true);
    expect(host.faults).toEqual([]);
  });
}

test('cloudstack answers at its old path', async () => {
  const host = new SiteHost(0);
  host.open(sites.cloudstack);
  const locationOf = async (path) => (await host.app.request(path)).headers.get('location');
  expect([await locationOf('/aliyun/das.html?a=1'), await locationOf('/cloudstack')]).toEqual([
    '/cloudstack/das.html?a=1',
    '/cloudstack/',
  ]);
});

test('two trials share nothing, and a closed server is gone', async () => {
  const hosts = [new SiteHost(0), new SiteHost(0)];
  const [first, second] = hosts.map((host) => host.open(lab));
  const server = await serveSites(hosts[0]);
  await fetch(`${server.origin}/lab/wipe`, { method: 'POST' });
  expect((await fetch(`${server.origin}/lab/api/nothing`, { method: 'DELETE' })).status).toBe(200);
  await server.close();
  expect([first.state.notes.length, second.state.notes.length, second.events.length]).toEqual([0, 1, 0]);
  await expect(fetch(`${server.origin}/lab/`)).rejects.toThrow();
});

test('a bad request is refused without counting as a fault of the site', async () => {
  const host = new SiteHost(0);
  host.open(sites.taskflow);
  const server = await serveSites(host);
  const post = async (path, body) =>
    (
      await fetch(server.origin + path, {
        method: 'POST',
        body,
        duplex: 'half',
        headers: { 'content-type': 'application/json' },
      })
    ).status;
  expect(await post('/taskflow/api/cards', '{"title":')).toBe(400);
  expect(await post('/taskflow/api/cards', '{"title":" ","column":"Done"}')).toBe(400);
  expect(await post('/taskflow/api/cards/nope/comments', '{"text":"a"}')).toBe(404);
  expect(await post('/api/track', 'nonsense')).toBe(400);
  expect(await post('/api/track', new Blob(['{"eventType":"streamed"}']).stream())).toBe(200);
  expect(await post('/api/track', JSON.stringify({ eventType: 'x'.repeat(MAX_TRACK_BYTES) }))).toBe(413);
  await server.close();
  expect(host.faults).toEqual([]);
});

test('a flood of tracker events stops at the limit', async () => {
  const host = new SiteHost(0);
  const body = JSON.stringify(Array(MAX_BROWSER_EVENTS / 2).fill({ eventType: 'x' }));
  const statuses = [];
  for (let batch = 0; batch < 3; batch++)
    statuses.push((await host.app.request('/api/track', { method: 'POST', body })).status);
  expect([statuses, host.log.all.length]).toEqual([[200, 200, 429], MAX_BROWSER_EVENTS]);
});

test('seed 0 is canonical, and the next seeds each vary it', () => {
  expect([0, 1, 2].map((seed) => new Random(seed, 'x').vary(['a', 'b', 'c']))).toEqual(['a', 'b', 'c']);
  expect(new SiteHost(0).setting.today).toBe('2026-05-04');
  expect(new Set(people(new Random(0, 'x'), 400).map(({ name }) => name)).size).toBe(400);
});

test('a wall-clock time is placed rightly on both sides of a clock change', () => {
  const inNewYork = (day) => new Date(instantAt(day, '03:30', 'America/New_York')).toISOString();
  expect([inNewYork('2026-03-07'), inNewYork('2026-03-08')]).toEqual([
    '2026-03-07T08:30:00.000Z',
    '2026-03-08T07:30:00.000Z',
  ]);
});

test('a day has its weekday, and a time its minutes', () => {
  expect([WEEKDAYS[weekdayOf('2026-05-04')], minutesOf('19:05')]).toEqual(['Monday', 1145]);
});

test('a count of one alone takes the singular', () => {
  expect([counted(0, 'night'), counted(1, 'night'), counted(2, 'child', 'children')]).toEqual([
    '0 nights',
    '1 night',
    '2 children',
  ]);
});

test('a card number of odd or even length passes with its check digit alone', () => {
  const numbers = ['5555555555554444', '378282246310005', '5555555555554445', '378282246310006'];
  expect(numbers.map(passesLuhn)).toEqual([true, true, false, false]);
});
