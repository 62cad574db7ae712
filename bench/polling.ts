import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import { Session } from '../engine/browser/actions/session.ts';
import { ensureBrowser } from '../engine/browser/find-browser.ts';
import { TrialBrowser } from '../engine/browser/trial-browser.ts';
import { sum } from '../sites/kit/common/numbers.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { type Finding, milliseconds } from './table.ts';

const STEPS_IN_ROUND = 8;
const QUIET = `<!doctype html><p id="out"></p>
  <button onclick="fetch('/save').then((reply) => reply.text()).then(() => out.append('.'))">Save</button>`;
const POLL = `(async () => { for (;;) { await fetch('/state'); await new Promise((done) => setTimeout(done, 1000)); } })()`;
const PAGES: Record<string, string> = { '/quiet': QUIET, '/polling': `${QUIET}<script>${POLL}</script>` };

/** A click that saves, and the observation after it, on two pages that take turns. */
export async function besideQuietPage(_: unknown, { rounds }: { rounds: number }): Promise<Finding[]> {
  const server = createServer(({ url = '' }, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(PAGES[url] ?? '{}'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await chromium.launch({ executablePath: ensureBrowser({ headless: true, env: process.env }) });
  const open = async (path: string) => {
    const setup = { browser, launchOptions: {}, extensions: [] };
    const stage = await TrialBrowser.open(new SiteHost(0), setup, { actionTimeoutMs: 5000, allow: [origin] });
    await stage.begin('', origin + path);
    const { tabs } = stage;
    const session = new Session({ tabs, maxSteps: 1000, files: [], askUser: () => '', present: (_, act) => act() });
    const target = /button.*ref=(\w+)/.exec((await session.observe(['tree'])).text)?.[1];
    return { stage, session, target, times: [] as number[] };
  };
  try {
    const [quiet, polling] = [await open('/quiet'), await open('/polling')];
    for (let step = 0; step < rounds * STEPS_IN_ROUND; step++) {
      for (const { session, target, times } of [quiet, polling]) {
        const startedAt = performance.now();
        const { ok, text } = await session.act('click', { target });
        if (!ok) throw new Error(text);
        await session.observe(['tree']);
        times.push(performance.now() - startedAt);
      }
    }
    await Promise.all([quiet.stage.close(), polling.stage.close()]);
    // The mean, since a step that waits for a poll only now and then would not move the median.
    const [ours, theirs] = [sum(polling.times) / polling.times.length, sum(quiet.times) / quiet.times.length];
    const beside = `A quiet page: ${milliseconds(theirs)}`;
    const measure = 'A step on a page that polls';
    return [{ measure, ours: milliseconds(ours), beside, ratio: ours / theirs, target: { atMost: 1.3 } }];
  } finally {
    await browser.close();
    server.close();
  }
}
