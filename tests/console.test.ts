import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { pastRuns } from '../cli/console/past-runs.ts';
import { serveConsole } from '../cli/console/server.ts';
import { writeReports } from '../reporters/pages/write-reports.ts';
import { RunFolder } from '../store/run-folder.ts';
import { test } from './support/files.ts';
import { record, row, runOf } from './support/made-up-runs.ts';
import { calling, findRef, observationIn, startModelServer } from './support/model-server.ts';
import { LAB } from './support/run.ts';

test.use({ launchOptions: { executablePath: process.env.SKIDPAD_BROWSER || undefined } });

const MARKUP = '<img src=x onerror="document.title=1">';

const CHOICES = { projects: [{ name: 'plus', kind: 'model' }], scenarios: [], sites: [] };

function store(folder, runId, rows, trials = rows) {
  const run = new RunFolder(join(folder, runId));
  run.writeManifest({ ...runOf(rows).manifest, runId, startedAt: '2026-05-04T03:00:00.000Z', trials });
  for (const one of rows) run.addTrial(record(one));
  return run;
}

test('the console gives nothing without its token, or to another origin', async ({ folder, setVariables }) => {
  setVariables({ SKIDPAD_OUT: folder });
  writeReports(store(folder, 'old', [row('plus', 's/a', 'pass')]));
  const [ours, another] = [await serveConsole(CHOICES, 0), await serveConsole(CHOICES, 0)];
  try {
    const { origin, pathname } = new URL(ours.url);
    const paths = ['', 'app.js', 'api/choices', 'api/runs', 'runs/old/results.jsonl', 'runs/old/report/index.html'];
    for (const path of paths) {
      const { status, headers } = await fetch(ours.url + path);
      expect([status, headers.get('set-cookie'), headers.get('referrer-policy')]).toEqual([200, null, 'same-origin']);
    }
    for (const start of ['/', new URL(another.url).pathname, `${pathname.slice(0, -2)}/`, `${pathname}../`])
      for (const path of [...paths, 'pictures/old/0', 'api/run', 'api/stop'])
        for (const method of ['GET', 'POST']) {
          const response = await fetch(origin + start + path, { method, redirect: 'manual' });
          expect([response.status, (await response.text()).includes(pathname)], start + path).toEqual([401, false]);
        }

    const statusWith = async (headers) =>
      (await once(get(`${ours.url}api/choices`, { headers }), 'response'))[0].resume().statusCode;
    const strangers = [{ origin: 'http://example.com' }, { host: 'example.com' }, { 'sec-fetch-site': 'same-site' }];
    expect(await Promise.all(strangers.map(statusWith))).toEqual([403, 403, 403]);
    const smuggled = await fetch(`${ours.url}api/run`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ project: 'plus', scenarios: ['--config=other.ts'] }),
    });
    expect(await smuggled.json()).toEqual({ error: 'There is no scenario "--config=other.ts".' });
  } finally {
    await Promise.all([ours.close(), another.close()]);
  }
});

test('past runs say what is ungraded, unfinished or skipped', ({ folder }) => {
  const [a, b] = [row('plus', 's/a', 'pass', { sandboxed: false }), row('plus', 's/b', 'ungraded')];
  writeReports(store(folder, 'ungraded', [b]));
  writeReports(store(folder, 'stopped', [a], [a, b]));
  writeReports(store(folder, 'skipped', [], [{ ...a, skipped: 'No twin.' }]));
  store(folder, 'killed', [b], [a, b]);
  expect(Object.fromEntries(pastRuns(folder).map(({ runId, summary }) => [runId, summary]))).toEqual({
    ungraded: 'plus 1 ungraded',
    stopped: 'plus 1/1, 1 unsandboxed · incomplete: 1 trial did not finish',
    skipped: '1 trial skipped, none run',
    killed: 'plus 1 ungraded · incomplete: 1 trial did not finish',
  });
});

test('the console starts, shows, reviews and stops runs, in every tab, and keeps its form', { tag: '@slow' }, async ({
  shell,
  page,
}) => {
  test.slow();
  const model = await startModelServer((body, index) => {
    const ref = (role, name) => findRef(observationIn(body), { role, name });
    const replies = [
      calling('fill', { target: ref('textbox', 'Note'), text: MARKUP }),
      calling('request_review', { target: ref('button', 'Save') }),
      calling('click', { target: ref('button', 'Save') }),
      calling('finish', { status: 'success' }),
      calling('wait', { seconds: 0 }),
    ];
    return replies[index] ?? 'hang';
  });
  const started = [];
  const serving = shell.skidpad(['console'], {
    cwd: LAB,
    env: { SKIDPAD_PLUS_BASE_URL: model.url },
    onStart: (child) => started.push(child),
  });
  // A spec may print before the console does.
  let url = '';
  while (!url) url = /http:\S+/.exec(await once(started[0].stdout, 'data'))?.[0];
  const slowly = expect.configure({ timeout: 120_000 });
  try {
    const otherTab = await page.context().newPage();
    await otherTab.goto(url);
    await page.goto(url);
    await page.getByLabel('Project').selectOption('plus');
    await page.getByLabel('lab/note').check();
    await page.getByLabel('Review before').selectOption('person');
    await page.getByRole('button', { name: 'Start' }).click();
    await slowly(page.getByRole('alertdialog')).toContainText('onerror');
    await expect(page.getByRole('list', { name: 'Steps' })).toContainText('fill textbox “Note”');
    await expect(page.getByAltText('The page after this step')).toHaveJSProperty('naturalWidth', 1280);
    await expect(otherTab.getByRole('alertdialog')).toBeVisible();
    await otherTab.close();
    await page.screenshot({ path: test.info().outputPath('review.png') });
    await page.getByRole('button', { name: 'Approve' }).click();
    await slowly(page.getByRole('status')).toHaveText('ended');
    await expect(page.getByRole('list', { name: 'Checks' })).toContainText('✓ each submit was approved');

    await page.getByRole('button', { name: 'My own goal' }).click();
    await page.getByLabel('Site').selectOption('gbr');
    await page.getByRole('textbox', { name: 'Goal' }).fill(`Read ${MARKUP}`);
    await page.getByLabel('Steps').first().fill('7');
    await page.getByRole('button', { name: 'Start' }).click();
    await slowly(page.getByRole('list', { name: 'Steps' })).toContainText('wait');
    expect(model.requests.at(-1).body.messages[1].content).toMatch(/^Goal: Read <img.*You have 7 actions/s);
    await page.getByRole('button', { name: 'Stop' }).dblclick();
    await page.request.post(`${url}api/stop`);
    await slowly(page.getByRole('status')).toHaveText('ended');
    await expect(page).toHaveTitle('Skidpad console');

    await page.getByRole('region', { name: 'Past runs' }).getByRole('link').nth(1).waitFor();
    await expect(page.getByText('runs the rest'), 'Playwright wound down by itself').toBeAttached();
    await page.getByRole('region', { name: 'Past runs' }).getByRole('link').first().click();
    await expect(page.getByText('1 planned trial did not finish')).toBeVisible();
    await expect(page.getByText('Running')).toBeHidden();

    await page.goBack();
    await expect(page.getByRole('textbox', { name: 'Goal' })).toHaveValue(`Read ${MARKUP}`);
    await page.getByRole('button', { name: 'Scenarios' }).click();
    await expect(page.getByLabel('lab/note')).toBeChecked();
    await expect(page.getByLabel('Project')).toHaveValue('plus');
  } finally {
    started[0].kill();
    await serving;
    model.close();
  }
});
