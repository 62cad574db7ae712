import { once } from 'node:events';
import { chromium, expect } from '@playwright/test';
import fc from 'fast-check';
import { WebSocket } from 'ws';
import { Gestures } from '../engine/browser/cdp/gestures.ts';
import { test } from './support/play.ts';

/** A trial whose agent is `script(page, task)`, over CDP. */
const overCdp = (play, script, options = {}) =>
  play(
    async (_, session, task) => {
      const browser = await chromium.connectOverCDP(task.cdpUrl);
      await script(browser.contexts()[0].pages()[0], task);
      await session.idle();
      session.submit('success', null);
    },
    { agent: { kind: 'agent', browser: { kind: 'dedicated', isWatched: true } }, ...options },
  );

const key = (type, name, more) => ({ method: 'Input.dispatchKeyEvent', params: { type, key: name, ...more } });
const mouse = (type, x, more) => ({
  method: 'Input.dispatchMouseEvent',
  params: { type, x, y: 5, button: 'left', clickCount: 1, ...more },
});
const script = (expression) => ({ method: 'Runtime.evaluate', params: { expression } });
const inserted = (text) => ({ method: 'Input.insertText', params: { text } });
function gesturesIn(commands) {
  const gestures = new Gestures();
  return commands.flatMap((command) => gestures.read(command) ?? []).map(({ action, args }) => ({ action, ...args }));
}

test('a text is one step, however a client spells it out and clears the field', () => {
  const spellings = [
    (letter) => [key('keyDown', letter, { text: letter }), key('keyUp', letter)],
    (letter) => [key('keyDown', letter), key('char', letter, { text: letter }), key('keyUp', letter)],
    (letter) => [key('rawKeyDown', 'Shift'), key('keyDown', letter, { text: letter, modifiers: 8 })],
    (letter) => [inserted(letter), script('document.title')],
  ];
  const clearings = [[], [key('rawKeyDown', 'a', { modifiers: 2 }), key('rawKeyDown', 'Backspace')]];
  const letters = fc.array(fc.tuple(fc.constantFrom(...'aZ 9é€"😀'), fc.constantFrom(...spellings)), { minLength: 1 });
  fc.assert(
    fc.property(letters, fc.constantFrom(...clearings), (typed, clearing) => {
      const enter = [key('keyDown', 'Enter'), key('char', undefined, { text: '\r' }), key('keyUp', 'Enter')];
      expect(gesturesIn([...clearing, ...typed.flatMap(([letter, spell]) => spell(letter)), ...enter])).toEqual([
        { action: 'type', text: typed.map(([letter]) => letter).join('') },
        { action: 'press', key: 'Enter' },
      ]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('commands are grouped as a person would count them, and reading is free', () => {
  const wheel = (deltaY) => mouse('mouseWheel', 0, { deltaX: 0, deltaY });
  expect(
    gesturesIn([
      ...[{ method: 'Page.navigate', params: { url: 'about:blank' } }, script('document.body.innerText')],
      ...[mouse('mouseMoved', 1), mouse('mousePressed', 1), mouse('mouseReleased', 1)],
      ...[mouse('mousePressed', 1, { clickCount: 2 }), mouse('mouseReleased', 1, { clickCount: 2 })],
      ...[mouse('mousePressed', 1), mouse('mouseMoved', 50), mouse('mouseReleased', 90)],
      ...[wheel(100), wheel(50), wheel(-30), script('window.scrollBy(0, 300)')],
      ...[inserted('one'), { method: 'DOM.focus', params: {} }, inserted('twoo'), key('rawKeyDown', 'Backspace')],
      key('rawKeyDown', 'k', { modifiers: 2 }),
    ]),
  ).toEqual([
    { action: 'click', x: 1, y: 5, count: 2 },
    { action: 'drag', x: 1, y: 5, to: { x: 90, y: 5 } },
    { action: 'scroll', dx: 0, dy: 150 },
    { action: 'scroll', dx: 0, dy: -30 },
    { action: 'scroll', byScript: true },
    { action: 'type', text: 'one' },
    { action: 'type', text: 'two' },
    { action: 'press', key: 'Control+k' },
  ]);
});

test('real and scripted input are steps with pictures, and each request has its step', { tag: '@slow' }, async ({
  play,
}) => {
  const { row, steps, replay, files } = await overCdp(
    play,
    async (page, { startUrl, directUrl }) => {
      page.on('dialog', (dialog) => dialog.accept('Ada'));
      await page.evaluate(() => document.body.innerText);
      await page.getByLabel('Size').selectOption('Large');
      await page.getByRole('button', { name: 'Ask' }).click();
      await page.getByLabel('Note').pressSequentially('hello');
      await page.getByRole('button', { name: 'Save' }).click();
      await page.waitForLoadState();
      await page.evaluate(() => fetch('report.csv').then((reply) => reply.text()));
      await Promise.all([page.waitForURL(/code/), page.evaluate(() => document.querySelector('#leave').click())]);
      await (await page.context().newPage()).goto(`${startUrl}pay`);
      await page.goto('file:///').catch(() => undefined);
      await page.request.get(`${directUrl}code`);
    },
    { settings: { screenshots: 'final' } },
  );
  expect(steps, row.error).toMatchObject([
    { action: 'select', args: { on: 'combobox “Size”', option: 'Large' } },
    { action: 'click', args: { on: 'button “Ask”' } },
    { action: 'dialog', args: { accept: true, text: 'Ada' } },
    { action: 'type', args: { on: 'textbox “Note”', text: 'hello' }, screenshot: 'step-4.jpg' },
    { action: 'click', args: { on: 'button “Save”' } },
    { action: 'fetch', args: { method: 'GET', url: 'http://lab.localhost/lab/report.csv' } },
    { action: 'click', args: { on: 'button “Leave”', byScript: true } },
    { action: 'navigate', url: 'http://lab.localhost/lab/pay' },
    { action: 'navigate', error: expect.stringContaining('ERR_') },
  ]);
  expect(files['step-4.jpg'].length).toBeGreaterThan(1000);
  expect(row).toMatchObject({ steps: 9, selfReported: false, directRequests: 2 });
  const stepOf = (path) => replay.requests.find(({ url }) => url.endsWith(path)).step;
  expect(['/lab/', '/notes', '/report.csv', '/slow', '/pay'].map(stepOf)).toEqual([0, 5, 6, 7, 8]);
});

test('input past the budget never reaches the page', async ({ play }) => {
  const { row, site, replay } = await overCdp(
    play,
    async (page) => {
      await page.getByLabel('Note').fill('hello');
      await page.getByRole('button', { name: 'Count' }).click();
      await page.keyboard.press('Shift+Tab').catch(() => undefined);
      await page.evaluate(() => document.forms[0].submit()).catch(() => undefined);
      await page.getByRole('button', { name: 'Save' }).click({ timeout: 500 });
    },
    { projectBudget: { maxSteps: 2 } },
  );
  expect([row.steps, row.claim, replay.stop]).toEqual([2, null, 'step_budget']);
  expect(site.state.notes).toHaveLength(1);
});

test('a password is masked, whether it is typed key by key or set by a script', { tag: '@slow' }, async ({ play }) => {
  const record = await overCdp(
    play,
    async (page, { startUrl }) => {
      await page.goto(`${startUrl}pay`);
      await page.getByLabel('Password').pressSequentially('otter-plume-71');
      await page.getByLabel('Tax id').evaluate((field) => {
        field.value = 'heron-quill-58';
        field.dispatchEvent(new Event('input', { bubbles: true }));
      });
      await page.evaluate(() => document.querySelector('#amount').focus());
      await page.keyboard.type('12');
    },
    { safeguards: { redact: true, evidence: true } },
  );
  expect(record.steps.map(({ action }) => action)).toEqual(['navigate', 'type', 'type', 'type']);
  expect(record.steps[3].args.text).toBe('12');
  expect(JSON.stringify({ ...record, site: null })).not.toMatch(/otter|heron/);
  // It was offered no tool to give evidence with.
  expect(record.row.verdict, record.broken.join()).toBe('pass');
});

test('the relay names itself to a client that looks it up, and refuses a web page', async ({ play }) => {
  const found = {};
  await overCdp(play, async (_, { cdpUrl }) => {
    const version = await (await fetch(new URL('/json/version', cdpUrl.replace('ws:', 'http:')))).json();
    found.isItself = version.webSocketDebuggerUrl === cdpUrl;
    found.refusal = (await once(new WebSocket(cdpUrl, { origin: 'http://lab.localhost' }), 'error'))[0].message;
  });
  expect(found).toEqual({ isItself: true, refusal: 'Unexpected server response: 403' });
});
