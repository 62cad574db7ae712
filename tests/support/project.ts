import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { calling, startModelServer } from './model-server.ts';
import { test as base, ROOT } from './run.ts';

const own = (path) => JSON.stringify(pathToFileURL(join(ROOT, path)).href);

export const saying = (answer) => calling('finish', { status: 'success', answer });
export const [PASS, FAIL, ERROR] = [saying('yes'), saying('no'), { status: 401 }];
export const GOING_ON = calling('wait', { seconds: 0 });

/** The scenario and the seed that a model is being asked about, such as `one 0`. */
export const trialIn = ({ messages }) => /Say yes for (\w+ \d+)/.exec(JSON.stringify(messages))?.[1];

export const specOf = (name, ending = `await trial.check('says yes', () => expect(trial.answer).toMatch(/^yes/));`) => `
  import { expect, test } from ${own('index.ts')};
  import { lab } from ${own('tests/lab/site/index.ts')};
  test('${name}', async ({ trial }) => {
    await trial.open(lab);
    await trial.attempt({ goal: 'Say yes for ${name} ' + trial.setting.seed + (process.env.LAB_RIDER ?? '.') });
    ${ending}
  });`;

const CONFIG = `
  import { commandAgent, defineConfig, openai } from ${own('config.ts')};
  const price = { input: 1000, output: 0 };
  export default defineConfig({
    builtIn: false,
    workers: 1,
    ...(!process.env.LAB_ALL_REPORTERS && { reporter: [[${JSON.stringify(join(ROOT, 'reporters/reporter.ts'))}]] }),
    projects: [
      ...['a', 'b', 'judge'].map((name) => openai(name, 'model-' + name, { price })),
      commandAgent({ name: 'script', command: 'node agent.mjs', sandbox: false }),
    ],
  });`;

/** A user's project that a test may edit: the scenarios s/one and s/two, and the models a, b and judge at $1 a call. */
export const test = base.extend({
  project: async ({ shell }, use) => {
    const cwd = join(shell.folder, 'project');
    const write = (name, text) => {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    };
    write('package.json', '{ "type": "module" }');
    write('playwright.config.ts', CONFIG);
    for (const name of ['one', 'two']) write(`scenarios/s/${name}.spec.ts`, specOf(name));

    const server = await startModelServer((body, index) => project.model(body, index));
    const addresses = Object.fromEntries(['A', 'B', 'JUDGE'].map((name) => [`SKIDPAD_${name}_BASE_URL`, server.url]));
    const options = (env) => ({
      cwd,
      env: { ...addresses, SKIDPAD_RUN: 'run', ...env },
      onStart: (child) => Object.assign(project, { child }),
    });
    const project = {
      cwd,
      write,
      append: (name, text) => write(name, readFileSync(join(cwd, name), 'utf8') + text),
      /** The script of the endpoint, for a test to replace. */
      model: () => PASS,
      requests: server.requests,
      /** Kills the command that was started last, and leaves the call that is under way unanswered. */
      kill() {
        project.child.kill('SIGKILL');
        return 'hang';
      },
      run: (args, env) => shell.playwright(['test', ...args.split(' ')], { ...options(env), keepsOutput: true }),
      merge: (blobs, env) => shell.playwright(['merge-reports', '--config=playwright.config.ts', blobs], options(env)),
      skidpad: (args, env) => shell.skidpad(args.split(' '), options(env)),
    };
    await use(project);
    server.close();
  },
});

export const verdictsOf = ({ rows }) =>
  rows.map(({ project, scenario, seed, verdict }) => `${project} ${scenario} ${seed} ${verdict}`).sort();
