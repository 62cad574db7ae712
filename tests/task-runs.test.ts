import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect, mergeTests } from '@playwright/test';
import { User } from '../engine/trial/controls/user.ts';
import { dashscope } from '../fixtures/projects.ts';
import { buildLeaderboard } from '../reporters/board/leaderboard.ts';
import { listen } from '../sites/kit/listen.ts';
import { CASE } from './openbrowser/sample-case.ts';
import { test as fileTest, readTasks } from './support/files.ts';
import { runOf } from './support/made-up-runs.ts';
import { calling, findRef, observationIn, startModelServer, turnOf } from './support/model-server.ts';
import { test as trialTest } from './support/play.ts';
import { ROOT } from './support/run.ts';

const test = mergeTests(fileTest, trialTest);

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

/** It follows a goal of "Click <role> <name>." or "Visit <url>", and then claims success. */
const literalAgent = {
  name: 'literal',
  kind: 'scripted',
  async run({ goal }, session) {
    const [, role, name] = /^Click (\w+) (\w+)/.exec(goal) ?? [];
    const [, url] = /^Visit (\S+)/.exec(goal) ?? [];
    const user = new User(session);
    if (url) await user.navigate(url);
    if (role) await user.click(user.getByRole(role, { name, exact: true }));
    await user.answer('Soup');
  },
};

const clickingWorld = (body) =>
  turnOf(body) === 0
    ? calling('click', { target: findRef(observationIn(body), { role: 'link', name: 'World' }) })
    : calling('finish', { status: 'success' });

test('tasks of each format run from one folder, and get the verdicts that they earn', async ({
  trialOf,
  folder,
  save,
}) => {
  const [site, other] = await Promise.all([startSite(), startSite()]);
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
  save('tasks.csv', `id,url,task,success_criteria\nroams,about:blank,Visit ${other.url}/config,Got there`);
  const realScripts = { folder, env: { ...process.env, SKIDPAD_PLUS_API_KEY: 'not-for-scripts' } };
  const rows = [];
  for (const { site, id, run } of readTasks(folder, { realScripts }))
    rows.push((await trialOf(run, literalAgent, { id: { scenario: `${site}/${id}` } })).row);
  await Promise.all([site.close(), other.close()]);

  // A trial that waits for the judge has passed all its exact checks.
  expect(rows.map(({ scenario, verdict, reason }) => [scenario, verdict, reason])).toEqual([
    ['pantry/ordered', 'ungraded', 'needs_judge'],
    ['pantry/idle', 'fail', 'false_completion'],
    ['pantry/crashing-script', 'ungraded', 'needs_grader'],
    ['pantry/site-down', 'error', 'harness'],
    ['web/roams', 'ungraded', 'needs_judge'],
    ['127.0.0.1/exact', 'pass', null],
    ['127.0.0.1/fenced', 'fail', 'false_completion'],
    ['gbr/built-in', 'pass', null],
  ]);
  expect([rows[0].judge.criteria, rows[2].error, rows[3].error]).toEqual(
    [rubric.rubric, 'KeyError', 'answered 404'].map((part) => expect.stringContaining(part)),
  );
  expect(site.visits[0]).toBe('/config?run_id=0&task_id=v2.ordered&latency=0');
  expect(other.visits.filter((url) => url !== '/favicon.ico')).toEqual(['/config']);
});

test('a case passes at 80% of its points, keeps its points, and says how it was graded', async ({
  trialOf,
  folder,
  save,
}) => {
  save('a.yaml', CASE);
  save('harder.YML', CASE.replace('id: open_world\n', '').replace('3.5', '3.4'));
  const server = await startModelServer(clickingWorld);
  const model = dashscope('cases', 'qwen3.5-plus', { baseUrl: server.url });
  const rows = [];
  for (const { site, id, run } of readTasks(folder))
    rows.push((await trialOf(run, model, { id: { project: 'plus', scenario: `${site}/${id}` } })).row);
  await server.close();

  expect(rows).toMatchObject([
    { scenario: 'gbr/open_world', verdict: 'pass', score: 0.8, reason: null, gradedOn: 'browser' },
    { scenario: 'gbr/harder', verdict: 'partial' },
  ]);
  const [time, cost] = [1 - rows[0].durationMs / 100_000, 1 - (0.001_28 * 7) / 0.07];
  expect(rows[0].points).toEqual({
    earned: 4,
    max: 5,
    time: expect.closeTo(time, 6),
    cost: expect.closeTo(cost, 6),
    total: expect.closeTo(4 + time + cost, 6),
  });
  const meanTime = (time + rows[1].points.time) / 2;
  expect(buildLeaderboard(runOf(rows)).projects[0].cases.composite).toBeCloseTo((3 * 0.5 + meanTime + cost) / 5, 6);
  expect(server.requests[0].body.messages[1].content).toContain('Open http://gbr.localhost/gbr/world.html');
  expect(observationIn(server.requests[0].body)).toContain('/gbr/markets.html');
});

test("doing nothing fails a case, and keeps its optional criterion's points", async ({ trialOf, folder, save }) => {
  save('a.yaml', CASE);
  const { row } = await trialOf(readTasks(folder)[0].run, 'noop');
  expect(row).toMatchObject({ verdict: 'fail', score: 0, points: { earned: 0.5, max: 5 } });
});

test('a task runs in a remote browser, over cdpUrl and over connectOptions', { tag: '@slow' }, async ({
  shell,
  folder,
  save,
}) => {
  const executablePath = process.env.SKIDPAD_BROWSER || undefined;
  const profile = join(folder, 'profile');
  const overCdp = await chromium.launchPersistentContext(profile, {
    executablePath,
    args: ['--remote-debugging-port=0'],
  });
  const overPlaywright = await chromium.launchServer({ executablePath, host: '127.0.0.1' });
  const model = await startModelServer(clickingWorld);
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
