import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { playwrightChord } from '../engine/browser/actions/keyboard.ts';
import { test } from './support/bench.ts';
import { findRef } from './support/model-server.ts';

const button = (user, name) => user.getByRole('button', { name, exact: true });
const refOf = async (session, role, name) => findRef((await session.observe(['tree'])).text, { role, name });

test('a step ends only when the page has answered it', async ({ bench: { user, session, shown } }) => {
  await user.type('kiwi', user.getByLabel('Search'));
  expect(await shown(), 'after a debounce and a slow reply').toBe('found kiwi');
  await user.click(button(user, 'Relay'));
  expect(await shown(), 'after a chain of posted messages').toBe('found relayed');
  await user.click(button(user, 'Leave'));
  expect((await session.observe(['tree'])).text, 'after a navigation by script').toContain('The code is');
  await user.back();
  expect(user.url).toBe('http://lab.localhost/lab/');
});

test('pointer and keyboard actions reach their targets', async ({ bench: { user, shown, stage } }) => {
  expect(await button(user, 'Hidden').count()).toBe(0);
  await user.hover(user.getByText('Row'));
  expect(await button(user, 'Hidden').count()).toBe(1);
  await user.select(user.getByLabel('Size'), 'large');
  expect(await shown()).toBe('size l');
  await user.drag(user.getByText('Chip'), user.getByLabel('Tray'));
  expect(await shown()).toBe('dropped');
  await user.click(user.locator('canvas').at(0.8, 0.5));
  expect(await shown()).toBe('right half');
  await user.click(user.locator('iframe').contentFrame().getByRole('button'));
  expect(await shown()).toBe('framed');
  await user.press('return', button(user, 'Count'));
  expect(await shown()).toBe('count 1');
  await user.fill(user.getByLabel('Note'), 'old');
  await user.fill(user.getByLabel('Note').at(0.5, 0.5), 'new');
  expect(await user.getByLabel('Note').value()).toBe('new');
  await user.scroll({ dy: 400 });
  expect(await stage.tabs.page.evaluate(() => scrollY)).toBe(400);
});

test('a native dialog holds the page until it is answered', async ({ bench: { user, session, shown } }) => {
  expect(await user.click(button(user, 'Ask'))).toContain('A prompt dialog is open: "Your name?"');
  expect((await session.observe(['tree', 'screenshot'])).text).toContain('dialog is open');
  expect(await session.act('press', { key: 'a' })).toMatchObject({ ok: false });
  await user.dialog({ accept: true, text: 'Ann' });
  expect(await shown()).toBe('replied Ann');
});

test('a new tab comes to the front, and can be left and closed', async ({ bench: { user, session } }) => {
  await user.click(user.getByRole('link', { name: 'Code in a tab' }));
  expect((await session.observe(['tree'])).text).toContain('1: http://lab.localhost/lab/code (current)');
  await user.tabs({ operation: 'switch', index: 0 });
  expect(await user.tabs({ operation: 'close', index: 1 })).toBe('0: http://lab.localhost/lab/ (current)');
  expect((await session.act('tabs', { operation: 'close' })).text).toBe('The last tab cannot be closed.');
});

test("files come from the scenario or a download, never from the machine's disk", async ({
  bench: { user, session, shown },
}) => {
  expect(await user.download(user.getByRole('link', { name: 'Report' }))).toContain('a,b\n1,2');
  await user.upload(user.getByLabel('Attach'), ['report.csv']);
  expect(await shown()).toBe('attached report.csv');
  await user.upload(user.getByLabel('Attach').at(0.1, 0.5), ['cv.txt']);
  expect(await shown()).toBe('attached cv.txt');
  const refused = await session.act('upload', { target: { x: 1, y: 1 }, files: ['package.json'] });
  expect(refused.text).toBe('There is no file "package.json". The files are: cv.txt, report.csv.');
});

test('the page can be read as a tree, as HTML, as text and as a picture', async ({
  bench: { session, user, shown },
}) => {
  const { text: html, image } = await session.observe(['html', 'screenshot']);
  expect(html).not.toMatch(/<script|Hidden|class=/);
  expect([...image.subarray(0, 2)]).toEqual([0xff, 0xd8]);
  await session.act('click', { target: /<button ref="(\w+)"[^>]*>Count/.exec(html)[1] });
  expect(await shown()).toBe('count 1');
  await session.act('click', { target: /<button ref="(\w+)"[^>]*>Framed/.exec(html)[1] });
  expect(await shown()).toBe('framed');
  expect((await session.act('extract', { links: true })).text).toContain(
    'Report -> http://lab.localhost/lab/report.csv',
  );
  const found = (await session.act('inspect', { find: 'tray' })).text;
  expect([found.includes('region "Tray"'), found.includes('Wipe')]).toEqual([true, false]);
  expect(await user.ask('Which?')).toBe('The user says: you asked "Which?"');
});

test('a failed action says what to do next', async ({ bench: { session } }) => {
  const failure = async (name, args) => (await session.act(name, args)).text;
  expect(await failure('click', { target: 'e999' })).toBe(
    'Ref e999 is not on the page; use a ref from the latest observation.',
  );
  expect(await failure('click', { target: '#count' })).toContain('is not a ref');
  expect(await failure('click', { target: { x: 5, y: 5000 } })).toContain('outside the 1280×720 viewport');
  expect(await failure('fill', { target: 'e1' })).toContain('Bad arguments. text:');
  expect(await failure('teleport', {})).toContain('There is no action "teleport"');
  expect(await failure('select', { target: await refOf(session, 'combobox', 'Size'), option: 'Huge' })).toContain(
    'Choose from: Small | Large',
  );
  expect(await failure('fill', { target: await refOf(session, 'textbox', 'Behind'), text: 'x' })).toContain(
    'covered by <i id="veil">',
  );
  expect(await failure('finish', { status: 'success', answer: 'x'.repeat(200_000) })).toContain(
    'longer than 100000 characters',
  );
  expect(session.steps.map(({ error }) => Boolean(error))).toEqual(Array(8).fill(true));
});

test('the browser reaches its own sites and nothing else', async ({ bench: { session, stage } }) => {
  let visits = 0;
  const outside = createServer((_, response) => response.end('outside')).on('connection', () => visits++);
  await once(outside.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${outside.address().port}`;

  await stage.tabs.page.evaluate(async (target) => {
    await fetch(`http://${target}/fetch`).catch(() => {});
    await new Promise((done) => new WebSocket(`ws://${target}/`).addEventListener('close', done));
  }, host);
  expect((await session.act('navigate', { url: `away?to=http://${host}/redirect` })).text).toBe(
    'The server answered 403.',
  );
  await session.act('tabs', { operation: 'new', url: `http://${host}/tab` });
  for (const url of [import.meta.url, 'javascript:void 0', 'view-source:http://lab.localhost/lab/']) {
    expect((await session.act('navigate', { url })).text).toContain('is not an http or https address');
  }
  outside.close();

  expect(visits).toBe(0);
  expect(stage.server.blocked).toEqual(
    expect.arrayContaining([`http://${host}/fetch`, host, `http://${host}/redirect`, `http://${host}/tab`]),
  );
});

test('repeating an action is a loop only when it changes nothing', async ({ bench: { user, session } }) => {
  for (let round = 0; round < 6; round++) await user.click(button(user, 'Count'));
  for (let round = 0; round < 5; round++) await user.scroll({ dy: 100 });
  expect(session.stopped).toBeUndefined();
  for (let round = 0; round < 4; round++) {
    await user.click(user.getByRole('link', { name: 'Code', exact: true }));
    if (!session.stopped) await user.navigate('/lab/');
  }
  expect(session.stopped).toBe('loop');
  await expect(session.act('finish', { status: 'success' })).rejects.toThrow();
});

test("the page's clock shows the world's day, and runs", async ({ bench: { stage } }) => {
  const read = () =>
    stage.tabs.page.evaluate(() => [
      Date.now(),
      new Date().toLocaleDateString('sv-SE'),
      new Date(0).getTime(),
      document.title,
    ]);
  const [first, ...rest] = await read();
  expect(rest).toEqual(['2026-05-04', 0, 'Lab']);
  await expect.poll(async () => (await read())[0]).toBeGreaterThan(first);
});

test('the tracker loses no event to a navigation or to the end of the trial', async ({
  bench: { user, stage, site },
}) => {
  await user.fill(user.getByLabel('Note'), 'hello');
  await user.press('Enter');
  await user.select(user.getByLabel('Size'), 'Large');
  await user.click(user.getByRole('link', { name: 'Code', exact: true }));
  await stage.rest();
  const reported = site.events.filter(({ source }) => source === 'browser').map(({ data }) => data);
  expect(reported).toEqual(
    expect.arrayContaining(
      [
        {
          eventType: 'input',
          elementName: 'text',
          value: 'hello',
          valueLength: 5,
          page: '/lab/',
          site: 'lab',
          difficulty: 'easy',
        },
        { eventType: 'keydown_enter', element: 'INPUT', keyCode: 13 },
        { eventType: 'submit', formAction: 'notes' },
        { eventType: 'select', value: 'l', selectedText: 'Large' },
        {
          eventType: 'click',
          element: 'A',
          elementText: 'Code',
          elementHref: 'http://lab.localhost/lab/code',
          elementId: null,
        },
        { eventType: 'page_view', page: '/lab/code', title: 'Code' },
      ].map((fields) => expect.objectContaining(fields)),
    ),
  );
});

test('keys are known by the names that people give them', () => {
  const chords = ['ctrl+a', 'ESC', 'Page_Down', 'ArrowLeft', 'Control++', 'shift+TAB', 'F5', 'KeyA', 'space'];
  expect(chords.map(playwrightChord)).toEqual([
    'Control+a',
    'Escape',
    'PageDown',
    'ArrowLeft',
    'Control++',
    'Shift+Tab',
    'F5',
    'KeyA',
    'Space',
  ]);
});
