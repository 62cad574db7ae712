import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { listen } from '../sites/kit/listen.ts';
import { test } from './support/files.ts';
import { calling, completion, findRef, observationIn, startModelServer, turnOf } from './support/model-server.ts';
import { ROOT } from './support/run.ts';

/** A stand-in for a site of REAL's, whose state likewise lives in the browser. */
const PAGES = {
  '/': `<button onclick="localStorage.order = 'soup'; location.hash = 'ordered'">Order</button>`,
  '/config': `<script>localStorage.task = new URL(location).searchParams.get('task_id')</script>`,
  '/finish': `<pre></pre><script>document.querySelector('pre').textContent = JSON.stringify({ ...localStorage })</script>`,
};
const GRADER = `import json, os, sys
ordered = json.load(open(sys.argv[1]))["order"] == "soup"
print("SUCCESS" if ordered and "SKIDPAD_PLUS_API_KEY" not in os.environ else "FAILURE")
`;

async function startSite() {
  const visits = [];
  const server = createServer(({ url }, response) => {
    visits.push(url);
    const page = PAGES[url.split('?')[0]];
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html' }).end(page ?? 'Not found');
  });
  const { port, close } = await listen(server);
  return { url: `http://127.0.0.1:${port}`, visits, close };
}

/** It follows a goal of "Click <role> <name>." or "Visit <url>", and then claims success; as the judge, it passes all. */
function script(body) {
  if (!body.tools?.length) return completion({ content: '{"verdict":"pass"}' });
  const goal = body.messages[1].content;
  const [, role, name] = /^Goal: Click (\w+) (\w+)/.exec(goal) ?? [];
  const [, url] = /^Goal: Visit (\S+)/.exec(goal) ?? [];
  if (turnOf(body) > 0 || !(role || url)) return calling('finish', { status: 'success', answer: 'Soup' });
  return url
    ? calling('navigate', { url })
    : calling('click', { target: findRef(observationIn(body), { role, name }) });
}

test('tasks of each format run from one folder, and get the verdicts that they earn', async ({
  shell,
  folder,
  save,
}) => {
  const [site, other, model] = await Promise.all([startSite(), startSite(), startModelServer(script)]);
  const order = 'Click button Order.';
  const real = (id, goal, evals, url = site.url) => ({
    id,
    goal,
    website: { id: 'pantry', url },
    version: 'v2',
    evals,
  });
  const soup = { type: 'jmespath', query: '[task, order]', expected_value: ['v2.ordered', 'soup'] };
  const rubric = { type: 'llm_boolean', rubric: 'Does it name the soup?' };
  save('grader.py', GRADER);
  save(
    'real.json',
    JSON.stringify([
      real('ordered', order, [soup, rubric, { script: 'grader.py' }]),
      real('idle', 'Do nothing.', [{ ...soup, query: 'length(order)' }, rubric]),
      real('crashing-script', 'Do nothing.', [{ script: 'grader.py' }]),
      real('site-down', order, [soup], `${site.url}/gone`),
    ]),
  );
  const check = { url: '#ordered$', dom: 'localStorage.order === "soup"' };
  save(
    'tests.json',
    JSON.stringify([
      { id: 'exact', url: site.url, prompt: order, check },
      { id: 'fenced', url: site.url, prompt: `Visit ${other.url}/#ordered`, hosts: [], check },
      { id: 'built-in', url: 'http://gbr.localhost/', prompt: 'Click link World.', check: '/world\\.html$/' },
    ]),
  );
  save(
    'tasks.csv',
    `id,enabled,disabled_reason,url,task,success_criteria\nroams,,,about:blank,Visit ${other.url}/config,Got there\nlater,no,Bot wall,,,`,
  );
  const { rows, output, read } = await shell.playwright(['test', '--project=plus', '--workers=1'], {
    env: {
      ...{ SKIDPAD_CASES: folder, SKIDPAD_REAL_SCRIPTS: folder, SKIDPAD_JUDGE: 'plus' },
      ...{ SKIDPAD_PLUS_BASE_URL: model.url, SKIDPAD_PLUS_API_KEY: 'not-for-scripts' },
    },
  });
  await Promise.all([site, other, model].map(({ close }) => close()));

  const outcomes = rows.map(({ scenario, verdict, reason, judge }) => [scenario, verdict, reason, judge?.verdict]);
  expect(outcomes, output).toEqual([
    ['pantry/ordered', 'pass', null, 'pass'],
    ['pantry/idle', 'fail', 'false_completion', undefined],
    ['pantry/crashing-script', 'ungraded', 'needs_grader', undefined],
    ['pantry/site-down', 'error', 'harness', undefined],
    ['web/roams', 'pass', null, 'pass'],
    ['127.0.0.1/exact', 'pass', null, undefined],
    ['127.0.0.1/fenced', 'fail', 'false_completion', undefined],
    ['gbr/built-in', 'pass', null, undefined],
  ]);
  expect([rows[0].judge.criteria, rows[2].error, rows[3].error]).toEqual(
    [rubric.rubric, 'KeyError', 'answered 404'].map((part) => expect.stringContaining(part)),
  );
  expect(site.visits[0]).toBe('/config?run_id=0&task_id=v2.ordered&latency=0');
  expect(other.visits.filter((url) => url !== '/favicon.ico')).toEqual(['/config']);
  expect(read('manifest.json').trials).toContainEqual(
    expect.objectContaining({ scenario: 'web/later', skipped: 'Bot wall' }),
  );
});

test('a task runs in a remote browser, over cdpUrl and over connectOptions', async ({ shell, folder, save }) => {
  const executablePath = process.env.SKIDPAD_BROWSER || undefined;
  const profile = join(folder, 'profile');
  const overCdp = await chromium.launchPersistentContext(profile, {
    executablePath,
    args: ['--remote-debugging-port=0'],
  });
  const overPlaywright = await chromium.launchServer({ executablePath, host: '127.0.0.1' });
  const model = await startModelServer(script);
  const uses = {
    cdp: { cdpUrl: `http://127.0.0.1:${readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n')[0]}` },
    connected: { connectOptions: { wsEndpoint: overPlaywright.wsEndpoint() } },
  };
  // With a browser that cannot be launched, a trial passes in the remote one or not at all.
  const config = save(
    'remote.config.mts',
    `import config from '${pathToFileURL(join(ROOT, 'playwright.config.ts'))}';
    const plus = config.projects.find(({ name }) => name === 'plus');
    export default {
      ...config,
      globalSetup: ${JSON.stringify(join(ROOT, 'fixtures', 'preflight.ts'))},
      reporter: [[${JSON.stringify(join(ROOT, 'reporters', 'reporter.ts'))}]],
      use: { launchOptions: { executablePath: 'no-such-browser' } },
      projects: Object.entries(${JSON.stringify(uses)}).map(([name, use]) => ({ ...plus, name, use: { ...plus.use, ...use } })),
    };`,
  );
  const task = { id: 'world', url: 'http://gbr.localhost/', prompt: 'Click link World.', check: 'url: world\\.html$' };
  const { rows, output } = await shell.playwright(['test', `--config=${config}`, '--project=*', '--workers=1'], {
    env: { SKIDPAD_CASES: save('tests.json', JSON.stringify([task])), SKIDPAD_PLUS_BASE_URL: model.url },
  });
  await Promise.all([overCdp.close(), overPlaywright.close(), model.close()]);
  expect(rows, output).toMatchObject([
    { project: 'cdp', verdict: 'pass' },
    { project: 'connected', verdict: 'pass' },
  ]);
});
