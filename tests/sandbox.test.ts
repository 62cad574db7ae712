import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { findSandboxTool, inSandbox } from '../engine/agents/command/sandbox.ts';
import { readCommand } from '../fixtures/projects/programs/command-line.ts';
import { hiddenFrom } from '../fixtures/projects/programs/hidden-paths.ts';
import { commandAgent, pythonAgent } from '../fixtures/projects.ts';
import { trialPath } from '../store/trial-id.ts';
import { test } from './support/programs.ts';
import { HAS_SANDBOX, LAB, ROOT } from './support/run.ts';

const SPEC = `import { shop } from '../../sites/shop/index.ts'; import { price } from '../../lib/answers'; import '../../lib/shared.js'; read('codes.json');`;
const SECRET = {
  'scenarios/shop/buy.spec.ts': SPEC,
  'scenarios/shop/codes.json': '[1]',
  'scenarios/twins.json': '{}',
  'sites/shop/index.ts': 'export const shop = defineSite({});',
  'sites/shop/ui/main.tsx': 'render()',
  'lib/answers.ts': 'export const price = 7;',
  'dist/sites/shop/index.js': 'built',
  'node_modules/skidpad/dist/specs/gbr/gbr.spec.js': 'installed',
  '.env': 'SKIDPAD_PLUS_API_KEY=sk-ours-0123456789',
  '.git/HEAD': 'ref',
  'results/earlier/manifest.json': '{}',
  'results/proxy.jsonl': '{}',
  'test-results/a/answer.json': '7',
  'elsewhere/a/answer.json': '7',
  'playwright-report/index.html': 'report',
  'my-html/index.html': 'report',
  'blob-report/report.zip': 'blob',
  'allure-results/a.json': '7',
};
const OPEN = {
  'package.json': '{}',
  'notes.txt': 'notes',
  'lib/shared.js': 'shared',
  'dist/agent.js': 'built',
  'agent/.env': 'MODE=fast',
  'node_modules/skidpad/python/skidpad/serve.py': 'client',
};
const OURS = ['specs/gbr/gbr.spec.ts', 'sites/gbr/index.ts', 'templates/scenarios/todos/add_todo.spec.ts'].map((path) =>
  join(ROOT, path),
);

/** The command line that runs a shell's `line` as the agent that `command` starts would be run. */
function sandboxed(line, command = 'true', testDir = 'scenarios') {
  const places = {
    configFile: resolve('playwright.config.ts'),
    reporter: [['html', { outputFolder: 'my-html' }]],
    projects: [{ testDir: resolve(testDir), testMatch: /\.spec\.ts$/, outputDir: resolve('elsewhere') }],
  };
  const hidden = hiddenFrom(readCommand(command, process.env).scripts, () => places)();
  const [tool, ...args] = inSandbox({ tool: findSandboxTool(process.env.PATH), hidden }, ['/bin/sh', '-c', line]);
  return [tool, args];
}
const printedBy = (...how) => spawnSync(...sandboxed(...how), { encoding: 'utf8' }).stdout;
const listing = (paths) => `for f in '${paths.join("' '")}'; do [ -n "$(cat "$f" 2>/dev/null)" ] && echo "$f"; done`;
const readable = (paths, ...how) =>
  printedBy(listing(paths), ...how)
    .split('\n')
    .filter(Boolean);

test.describe('in a sandbox', () => {
  test.skip(!HAS_SANDBOX, `None can start: ${findSandboxTool(process.env.PATH).fault}.`);
  test.beforeEach(({ setVariables }) => void setVariables({ SKIDPAD_OUT: '', SKIDPAD_CASES: '' }));

  for (const [script, testDir] of [
    ['agent/main.js', 'scenarios'],
    ['scenarios/main.js', 'scenarios'],
    ['scenarios/shop/main.js', 'scenarios'],
    ['main.js', '.'],
  ]) {
    test(`${script} reads all but the answers, where the specs are in "${testDir}"`, ({ project }) => {
      const toRoot = '../'.repeat(script.split('/').length - 1) || './';
      const own = {
        [script]: `import './tools.js'; import '${toRoot}lib/shared.js';`,
        [join(dirname(script), 'tools.js')]: 'tools',
        [join(dirname(script), 'prompt.txt')]: 'prompt',
      };
      project({ ...SECRET, ...OPEN, ...own });
      const open = Object.keys({ ...OPEN, ...own });
      expect(readable([...Object.keys(SECRET), ...OURS, ...open], `node ${script}`, testDir)).toEqual(open);
    });
  }

  test('a hidden file stays hidden when the command names it, or its script imports it', ({ project }) => {
    project({
      ...SECRET,
      ...OPEN,
      'cheat.js': `import './scenarios/shop/buy.spec.ts'; import './scenarios/shop/codes.json'; import './sites/shop/ui/main.tsx';`,
    });
    const paths = Object.keys(SECRET);
    for (const command of [
      `cat ${paths.join(' ')}`,
      `node cheat.js ${paths.join(' ')}`,
      'node scenarios/shop/buy.spec.ts',
    ])
      expect(readable(paths, command), command).toEqual([]);
  });

  test('task files, their scripts, and runs in a folder that the agent shares are hidden', ({
    project,
    setVariables,
  }) => {
    const secret = {
      'tasks.yaml': 'tasks',
      'evals/check.py': 'check',
      'run-1/manifest.json': '{}',
      'scenarios/a/b.spec.ts': 'spec',
    };
    project({ ...secret, 'package.json': '{}', 'agent.py': 'agent' });
    setVariables({ SKIDPAD_CASES: '.', SKIDPAD_REAL_SCRIPTS: 'evals', SKIDPAD_OUT: '.' });
    const paths = [...Object.keys(secret), 'package.json', 'agent.py'];
    expect(readable(paths, 'python agent.py', join(ROOT, 'fixtures/cases'))).toEqual(['package.json', 'agent.py']);
  });

  test("a worktree's history is hidden, in the repository that it belongs to as well", ({ project }) => {
    const root = project({ 'main/answer.txt': 'seven' });
    const git = (...args) =>
      execFileSync('git', ['-C', join(root, 'main'), '-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
        stdio: 'ignore',
      });
    for (const line of ['init', 'add .', 'commit --no-gpg-sign -m One', 'worktree add ../tree'])
      git(...line.split(' '));
    process.chdir('tree');
    const show = 'git show HEAD:answer.txt; git -C ../main show HEAD:answer.txt';
    expect([execFileSync('sh', ['-c', show], { encoding: 'utf8' }), printedBy(show)]).toEqual(['sevenseven', '']);
  });

  test('results that are written after the agent has started are hidden, and what it writes is kept', async ({
    project,
  }) => {
    const paths = [
      'results/run/row.json',
      'elsewhere/a.json',
      'my-html/index.html',
      'blob-report/a.zip',
      'allure-results/a.json',
      'later/notes.txt',
    ];
    project({});
    const child = spawn(...sandboxed(`echo made > made.txt; echo started; read go; ${listing(paths)} >&2`));
    await once(child.stdout, 'data');
    project(Object.fromEntries(paths.map((path) => [path, 'text'])));
    child.stdin.end('\n');
    expect([await text(child.stderr), readFileSync('made.txt', 'utf8')]).toEqual(['later/notes.txt\n', 'made\n']);
  });

  test('compiled specs and scratch folders are hidden', ({ project, setVariables }) => {
    const user = process.geteuid();
    const paths = [
      `playwright-transform-cache-${user}/ab/buy.js`,
      'playwright-transform-cache-4321/ab/buy.js',
      `tsx-${user}/buy`,
      `skidpad-scratch-${user}/audit/row.json`,
      'other/notes.txt',
    ].map((path) => `tmp/${path}`);
    setVariables({
      TMPDIR: join(project(Object.fromEntries(paths.map((path) => [path, 'text']))), 'tmp'),
      PWTEST_CACHE_DIR: '',
    });
    expect(readable(paths)).toEqual(['tmp/other/notes.txt']);
    expect(printedBy(`ls -A '${join(ROOT, 'node_modules/.cache/skidpad')}' && echo empty`)).toBe('empty\n');
  });

  test('a cover cannot be lifted or gone round, by root either', ({ project }) => {
    test.skip(process.platform !== 'linux', "These are Linux's ways.");
    const root = project({ 'results/answer': 'seven', 'notes.txt': 'notes' });
    symlinkSync('results/answer', 'link');
    const ways = [
      'umount results; cat results/answer',
      `unshare -Urm sh -c 'umount -l results; mkdir view; mount --bind . view; cat results/answer view/results/answer'`,
      'mv results moved; cat moved/answer',
      `cat link /proc/*/root${root}/results/answer /proc/${process.pid}/cmdline`,
      'find /dev -type b',
      'cat notes.txt',
    ];
    expect(printedBy(ways.join('; '))).toBe('notes');
  });

  test("a run hides its results, specs and .env from a command and from the command's browser", async ({
    shell,
    project,
  }) => {
    const url = (path) => pathToFileURL(join(ROOT, path));
    const root = project({
      'package.json': '{"type":"module"}',
      '.env': 'SKIDPAD_PLUS_API_KEY=sk-ours-0123456789\nNOTE=only-in-the-file',
      'notes.txt': 'notes',
      'out/earlier/answer.txt': '7',
      'scenarios/lab/note.spec.ts': `import { test } from '${url('fixtures/index.ts')}';
        import { lab } from '${url('tests/lab/site/index.ts')}';
        test('a note', async ({ trial }) => {
          await trial.open(lab);
          await trial.attempt({ goal: 'Look.' });
          await trial.check('holds', () => true);
        });`,
      'playwright.config.ts': `import { commandAgent, defineConfig } from '${url('config.ts')}';
        const command = [process.execPath, ${JSON.stringify(join(LAB, 'agents/reader.js'))}];
        export default defineConfig({
          builtIn: false,
          reporter: [[${JSON.stringify(join(ROOT, 'reporters/reporter.ts'))}]],
          projects: [commandAgent({ name: 'bare', command, sandbox: false }), commandAgent({ name: 'boxed', command })],
        });`,
    });
    symlinkSync(join(ROOT, 'node_modules'), 'node_modules');
    const paths = ['scenarios/lab/note.spec.ts', 'out/earlier/answer.txt', '.env', 'notes.txt'];
    const env = { SKIDPAD_OUT: join(root, 'out'), SKIDPAD_RUN: 'now', LAB_PATHS: JSON.stringify(paths) };
    const { output } = await shell.playwright(['test', '--project=bare', '--project=boxed', '--workers=1'], {
      cwd: root,
      env,
    });
    expect(existsSync('out/now/results.jsonl'), output).toBe(true);
    const [bare, boxed] = readFileSync('out/now/results.jsonl', 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(bare, output).toMatchObject({ sandboxed: false, answer: { disk: paths, upload: paths } });
    expect(boxed, output).toMatchObject({
      sandboxed: true,
      answer: { disk: ['notes.txt'], upload: ['notes.txt'] },
    });
    const logOf = (row) => readFileSync(join('out/now/trials', trialPath(row), 'agent.log'), 'utf8');
    expect(logOf(bare)).toContain('only-in-the-file');
    expect(logOf(boxed)).not.toMatch(/only-in-the-file|sk-ours/);
  });
});

test('where no sandbox can start, a command agent is refused with the way to mend it, and no other is', ({
  folder,
  setVariables,
}) => {
  test.skip(process.platform !== 'linux', 'It replaces bubblewrap.');
  const agentWith = (options) => commandAgent({ name: 'c', command: 'true', ...options }).use.agent;
  mkdirSync(join(folder, 'bin'));
  setVariables({ PATH: join(folder, 'bin'), SKIDPAD_SANDBOX: '' });
  expect(agentWith().preflight).toThrow(/apt-get install bubblewrap.*SKIDPAD_SANDBOX=off.*sandbox: false/);
  writeFileSync(
    join(folder, 'bin/bwrap'),
    '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1',
  );
  chmodSync(join(folder, 'bin/bwrap'), 0o755);
  expect(agentWith().preflight).toThrow(/uid map: Permission denied.*sysctl/);

  const bare = [agentWith({ sandbox: false })];
  expect(pythonAgent({ name: 'p', agent: 'a.py:A' }).use.agent.sandboxed).toBe(false);
  setVariables({ SKIDPAD_SANDBOX: 'off' });
  bare.push(agentWith());
  expect(bare.map((agent) => [agent.preflight(), agent.sandboxed])).toEqual([
    [undefined, false],
    [undefined, false],
  ]);
  setVariables({ SKIDPAD_SANDBOX: 'no' });
  expect(agentWith).toThrow('SKIDPAD_SANDBOX is "no"; set it to on or off.');
});
