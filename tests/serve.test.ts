import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, mergeTests } from '@playwright/test';
import { test as withBrowser } from '../fixtures/index.ts';
import { SITES } from '../sites/all.ts';
import { ROOT, test as withShell } from './support/run.ts';

const test = mergeTests(withBrowser, withShell);

test("serve offers every site, a scenario's goal and the tracker API", { tag: '@slow' }, async ({ page, shell }) => {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(TEST_|PW_|SKIDPAD_(?!BROWSER))/.test(name)),
  );
  const child = spawn(process.execPath, [join(ROOT, 'cli', 'bin.js'), 'serve', '--seed=1', '--scenario=gbr/gbr'], {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const printed = String((await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]))[0]);
    const [origin, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(printed);
    const get = async (path) => (await fetch(origin + path)).json();
    expect(printed).toContain('related to "copper"');

    await page.goto(origin);
    await expect(page.getByRole('listitem')).toHaveCount(SITES.length);
    await page.getByRole('link', { name: '/gbr/' }).click();
    await page.getByRole('button', { name: 'Open search' }).hover();
    await expect
      .poll(
        async () => (await get('/api/events?site=globalbusinessreview.com')).events.map(({ eventType }) => eventType),
        { timeout: 30_000 },
      )
      .toEqual(expect.arrayContaining(['page_view', 'hover']));
    await page.close();
    const reply = await fetch(`${origin}/api/track`, {
      method: 'POST',
      body: '{"eventType":"x","site":"taskflow.app","sessionId":"s"}',
    });
    expect(await reply.json()).toMatchObject({ status: 'ok' });

    const { events, sessions, sites } = await get('/api/events');
    expect(events[0]).toMatchObject({
      page: '/gbr/',
      difficulty: 'easy',
      timestamp: expect.any(Number),
      received_at: expect.any(String),
    });
    expect(sessions.s).toMatchObject({
      sessionId: 's',
      site: 'taskflow.app',
      site_bucket: 'taskflow',
      events_count: 1,
    });
    expect([sites.taskflow.events.length, sites.cloudstack.events.length]).toEqual([1, 0]);
    expect(await get('/api/events/clear?site=gbr')).toMatchObject({ status: 'cleared', site: 'gbr' });
    expect((await get('/api/events')).events).toHaveLength(1);
    expect([(await get('/api/events/clear')).site, (await get('/api/events')).events]).toEqual([null, []]);
    expect((await get('/api/sites')).sites).toContainEqual({
      name: 'Tackwise',
      difficulty: 'medium',
      url: '/taskflow/',
      description: expect.any(String),
    });
    expect(Object.keys((await get('/api/help')).sites)).toContain('/gbr/');

    expect(await shell.skidpad(['serve', `--port=${port}`])).toMatchObject({
      status: 2,
      output: expect.stringContaining(`Port ${port} cannot be used`),
    });
  } finally {
    child.kill();
  }
});
