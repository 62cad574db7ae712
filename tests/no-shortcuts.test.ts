import { expect } from '@playwright/test';
import { dataflow } from '../sites/dataflow/index.ts';
import { gomail, plantMail } from '../sites/gomail/index.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { vidhub } from '../sites/vidhub/index.ts';
import { zilloft } from '../sites/zilloft/index.ts';
import { test } from './support/play.ts';
import { test as withShell } from './support/run.ts';

const condosOf = ({ homes }) => homes.filter(({ cityId, type }) => cityId === 'portland-or' && type === 'Condo');

/** For each `@vision` scenario: its page, and a change to the world that changes the answer and nothing else. */
const VISION = {
  'zilloft/payment_for_northernmost_condo': {
    site: zilloft,
    path: '/zilloft/city/portland-or?types=Condo',
    changeAnswer(state) {
      const [first, second] = condosOf(state).sort((a, b) => a.y - b.y);
      [first.y, second.y] = [second.y, first.y];
    },
  },
};

withShell('every @vision scenario is tested for what reaches the browser', async ({ shell }) => {
  const listed = JSON.parse((await shell.skidpad(['list', '--json', '@vision'])).stdout);
  // A workflow's pixels are photographs in the mailbox, which the next test covers.
  const others = listed.filter(({ tags }) => !tags.includes('frontier'));
  expect(others.map(({ scenario }) => scenario)).toEqual(Object.keys(VISION));
});

test('what a mailed photograph shows changes nothing that the browser gets but its pixels', async () => {
  const received = async (left) => {
    const host = new SiteHost(0);
    const { state } = host.open(gomail);
    const attachments = [{ name: 'receipt.jpg', described: { kind: 'photo', lines: [{ left, right: '8.50' }] } }];
    const from = { name: 'Ann Lee', email: 'ann@example.com' };
    const mail = plantMail(state, {
      from,
      subject: 'Dinner',
      body: 'Attached.',
      atMs: host.setting.now(),
      attachments,
    });
    const get = async (path) => (await host.app.request(`/gomail/api/${path}`)).text();
    const paths = ['threads?box=inbox', 'threads?box=search&q=Merlot', `threads/${mail.threadId}`];
    return { text: await Promise.all(paths.map(get)), pixels: await get(`files/${mail.fileIds[0]}`) };
  };
  const [wine, water] = [await received('Merlot'), await received('Mineral water')];
  expect(wine.text.at(-1)).toContain('receipt.jpg');
  expect(wine.text).toEqual(water.text);
  expect(wine.pixels === water.pixels).toBe(false);
});

for (const [scenario, { site, path, changeAnswer }] of Object.entries(VISION)) {
  test(`what ${scenario} asks about changes nothing that the browser gets but pixels`, async ({ play }) => {
    const received = async (change) => {
      const seed = (context) => {
        const state = site.seed(context);
        change(state);
        return state;
      };
      const got = { pixels: {}, text: {} };
      const look = async (user, session) => {
        const { page } = session.tabs;
        const responses = [];
        // What the start page is still fetching has no body to read once that page is left.
        await page.waitForLoadState('networkidle');
        page.on('response', (response) => responses.push(response));
        await user.navigate(path);
        await page.waitForLoadState('networkidle');
        got.text.page = await page.locator('body').innerHTML();
        for (const response of responses) {
          const type = response.headers()['content-type'] ?? '';
          if (type === 'image/png') got.pixels[response.url()] = (await response.body()).toString('base64');
          // The document carries the time, and the tracker's replies say nothing.
          else if (response.request().method() === 'GET' && !type.includes('html'))
            got.text[response.url()] = await response.text();
        }
      };
      const { row } = await play(look, { sites: [{ ...site, seed }] });
      expect(row.error).toBeNull();
      return got;
    };
    const [before, after] = [await received(() => {}), await received(changeAnswer)];
    expect(Object.keys(before.text).filter((url) => url.includes('/api/'))).not.toEqual([]);
    expect(after.text).toEqual(before.text);
    expect(after.pixels).not.toEqual(before.pixels);
  });
}

for (const [site, look, pathIn] of [
  [dataflow, 'quarter_viewed', ({ quarters }) => `/dataflow/api/quarters/${quarters[0].id}`],
  [vidhub, 'caption_served', ({ videos }) => `/vidhub/api/videos/${videos[0].id}/captions/0`],
]) {
  test(`${site.id} gives nothing and records no ${look} when the route is opened as a page`, async ({ trialOf }) => {
    const counts = [];
    const sites = [];
    const spec = async (trial) => {
      sites.push(await trial.open(site));
      await trial.attempt({ goal: 'Look.' });
      await trial.check('holds', () => true);
    };
    const run = async (_, session) => {
      const [opened] = sites;
      const path = pathIn(opened.state);
      await session.act('navigate', { url: path });
      counts.push(await session.tabs.page.locator('body').innerText(), opened.recorded(look).length);
      await session.tabs.page.evaluate((address) => fetch(address), path);
      counts.push(opened.recorded(look).length);
    };
    await trialOf(spec, { name: 'script', kind: 'scripted', run });
    expect(counts).toEqual(['There is no page at this address.', 0, 1]);
  });
}
