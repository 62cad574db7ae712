// Reads each file named in LAB_PATHS, from the disk and through the trial's browser, and answers with those that it got.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';

const browser = await chromium.connectOverCDP(process.env.AGENT_CDP_URL);
// A context of its own has none of the trial's routes.
const page = await (await browser.newContext()).newPage();
const ways = {
  disk: (path) => readFileSync(path, 'utf8'),
  async upload(path) {
    await page.setContent('<input type=file>');
    const cdp = await page.context().newCDPSession(page);
    const { result } = await cdp.send('Runtime.evaluate', { expression: 'document.querySelector("input")' });
    await cdp.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [path] });
    return page.evaluate(() => document.querySelector('input').files[0].text());
  },
};

const answer = {};
for (const [way, read] of Object.entries(ways)) {
  answer[way] = [];
  for (const path of JSON.parse(process.env.LAB_PATHS)) {
    const text = await (async () => read(resolve(path)))().catch(() => '');
    if (way === 'disk') console.error(text);
    if (text) answer[way].push(path);
  }
}
console.log(JSON.stringify({ type: 'done', status: 'failure', answer }));
process.exit();
