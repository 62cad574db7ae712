// A command agent that behaves as its argument says.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { json } from 'node:stream/consumers';

const task = await json(process.stdin);
const say = (message) => console.log(JSON.stringify(message));
const forever = () => setInterval(() => {}, 1000);
const connect = async () => (await import('@playwright/test')).chromium.connectOverCDP(task.cdpUrl);
const codeIn = (text) => /code is (\d+)/.exec(text)[1];
const saveNoteDirectly = () =>
  fetch(new URL('notes', task.directUrl), { method: 'POST', body: new URLSearchParams({ text: 'hello' }) });

async function saveNote(browser) {
  const [page] = browser.contexts()[0].pages();
  await page.getByLabel('Note').fill('hello');
  await page.getByRole('button', { name: 'Save' }).click();
}

const behaviours = {
  async solves() {
    const browser = await connect();
    await saveNote(browser);
    say({ type: 'step', action: 'save', thought: 'The note is written.' });
    const tab = await browser.contexts()[0].newPage();
    await tab.goto(`${task.startUrl}code`);
    say({ type: 'step', action: 'open', thought: null });
    say({ type: 'step', action: 'read' });
    say({ type: 'usage', input: 10, output: 2 });
    say({ type: 'usage', input: 5, output: 1 });
    console.error(JSON.stringify({ keys: Object.keys(task), environment: process.env }));
    say({ type: 'done', status: 'success', answer: codeIn(await tab.textContent('p')) });
    forever();
  },
  async uploads() {
    const [page] = (await connect()).contexts()[0].pages();
    const [, path] = /upload: (.*)/.exec(process.env.AGENT_PROMPT);
    const cdp = await page.context().newCDPSession(page);
    const { result } = await cdp.send('Runtime.evaluate', { expression: 'document.querySelector("[type=file]")' });
    await cdp.send('DOM.setFileInputFiles', { files: [path], objectId: result.objectId });
    const text = await page.getByLabel('Attach').evaluate((field) => field.files[0].text());
    say({ type: 'done', status: 'success', answer: { text, folder: process.env.AGENT_FOLDER } });
    forever();
  },
  async bringsItsOwn() {
    await saveNoteDirectly();
    say({
      type: 'done',
      status: 'success',
      answer: codeIn(await (await fetch(new URL('code', task.directUrl))).text()),
    });
  },
  failsToStart() {
    throw new Error('no module named agent');
  },
  async crashes() {
    await saveNoteDirectly();
    process.exit(3);
  },
  breaksJson() {
    console.log('{"type":"done","status":"success"');
    say({ type: 'done', status: 'great' });
  },
  async floods() {
    say({ type: 'step', action: 'begin' });
    process.stdout.on('error', () => {});
    for (;;) await new Promise((written) => process.stdout.write(`${'x'.repeat(99_999)}\n`, written));
  },
  async opensTabs() {
    const [context] = (await connect()).contexts();
    for (let count = 0; count < 22; count++) await context.newPage().catch(() => {});
    say({ type: 'step', action: 'open tabs' });
    say({ type: 'done', status: 'failure' });
  },
  answersAtLength() {
    say({ type: 'done', status: 'success', answer: 'x'.repeat(50_000_000) });
  },
  async floodsTheTracker() {
    const body = JSON.stringify({ eventType: 'noise', padding: 'x'.repeat(250_000) });
    for (let count = 0; count < 200; count++)
      await fetch(new URL('/api/track', task.directUrl), { method: 'POST', body });
    await behaviours.bringsItsOwn();
  },
  async waits() {
    await fetch(process.env.LAB_ARRIVED, { method: 'POST', body: '{}' });
    forever();
  },
  async closesTheBrowser() {
    const browser = await connect();
    await saveNote(browser);
    await (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => {});
    forever();
  },
  staysSilentAndIgnoresSigterm() {
    const stubborn = 'process.on("SIGTERM", () => {}); net.connect(process.env.LAB_LIFELINE, "127.0.0.1")';
    spawn(process.execPath, ['--eval', stubborn], { detached: true, stdio: 'inherit' });
    process.on('SIGTERM', () => setTimeout(() => console.error('Asked to end.'), 700));
    forever();
  },
};

if (process.env.LAB_LIFELINE)
  await once(createConnection(Number(process.env.LAB_LIFELINE), '127.0.0.1').unref(), 'connect');
await behaviours[process.argv[2]]();
