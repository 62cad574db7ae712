import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { packed, sh } from '../support/install.ts';
import { replaying, startModelServer } from '../support/model-server.ts';
import { ROOT, test } from '../support/run.ts';

/** The checkout as it stands, uncommitted edits included, as a git repository of its own. */
async function copyOfCheckout(folder) {
  for (const file of (await sh('git ls-files --cached --others --exclude-standard -z', ROOT)).split('\0')) {
    if (!file || !existsSync(join(ROOT, file))) continue;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    cpSync(join(ROOT, file), join(folder, file));
  }
  await sh('git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm copy', folder);
  return `git+${pathToFileURL(folder)}`;
}

const ON_A_BUILT_IN_SITE = `import { expect, gradeAnswer, test } from 'skidpad';
import { taskflow } from 'skidpad/sites';

test('a built-in site, from a spec of our own', async ({ trial }) => {
  const board = await trial.open(taskflow);
  await trial.attempt({ goal: 'Leave the board alone.', reference: (user) => user.answer('$12.00') });
  await trial.check('has cards', () => expect(board.state.cards.length).toBeGreaterThan(0));
  await trial.check('grades', () => gradeAnswer({ kind: 'money', value: 12 }, trial.answer).correct);
});
`;

for (const [way, source, type] of [
  ['npm pack', packed, 'commonjs'],
  ['a git URL', copyOfCheckout, 'module'],
]) {
  test(`from ${way}, in a ${type} project, init gives a suite that runs built-in scenarios beside its own`, async ({
    shell,
  }) => {
    const cwd = join(shell.folder, 'project');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ name: 'shop', private: true, type }));
    await sh(`npm install --save-dev --no-audit --no-fund "${await source(join(shell.folder, 'source'))}"`, cwd);
    const skidpad = (args, env) => shell.node([join(cwd, 'node_modules/skidpad/cli/bin.js'), ...args], { cwd, env });
    const playwright = (args, env) =>
      shell.node([join(cwd, 'node_modules/@playwright/test/cli.js'), 'test', ...args], { cwd, env });

    writeFileSync(join(cwd, '.env.example'), 'OURS=1\n');
    expect(await sh('npx --no skidpad init', cwd)).toMatch(
      /wrote {2}playwright.config.ts.*kept {3}.env.example.*wrote {2}.github/s,
    );
    expect(readFileSync(join(cwd, '.env.example'), 'utf8')).toBe('OURS=1\n');
    expect((await skidpad(['init'])).output).not.toContain('wrote');
    expect(readFileSync(join(cwd, 'scenarios/todos/add_todo.spec.ts'), 'utf8').split('\n').length).toBeLessThan(25);
    mkdirSync(join(cwd, 'scenarios/board'));
    writeFileSync(join(cwd, 'scenarios/board/alone.spec.ts'), ON_A_BUILT_IN_SITE);

    const inCheckout = JSON.parse((await shell.skidpad(['list', '--json'])).stdout).map(({ scenario }) => scenario);
    const listed = JSON.parse((await skidpad(['list', '--json'])).stdout).map(({ scenario }) => scenario);
    expect(listed.sort()).toEqual([...inCheckout, 'board/alone', 'todos/add_todo'].sort());

    const chosen = ['todos/', 'board/alone', 'gbr/gbr.spec', 'gomail/daily_draft'];
    const reference = await playwright([...chosen, '--project=reference']);
    expect([reference.status, reference.rows.length], reference.output).toEqual([0, 4]);
    expect(existsSync(join(reference.run.path, 'report', 'index.html'))).toBe(true);

    const goals = JSON.parse((await skidpad(['list', '--json', '--goals', '1', ...chosen.slice(0, 2)])).stdout);
    expect(goals.map(({ sites, goals }) => [sites, goals])).toEqual([
      [['taskflow'], ['Leave the board alone.']],
      [['app'], null],
    ]);
    const regraded = await skidpad(['regrade', reference.run.path]);
    expect(regraded.output).toMatch(/Regraded 3 of 4 trials: 0 changed.*on an application/s);
    expect(regraded.rows.map(({ checks }) => checks)).toEqual(reference.rows.map(({ checks }) => checks));

    const recordings = reference.rows.map((row) => ({
      goal: reference.detail(row, 'summary').goal,
      steps: reference.detail(row, 'steps'),
    }));
    const server = await startModelServer(replaying(recordings));
    const env = { SKIDPAD_PLUS_BASE_URL: server.url, SKIDPAD_RUN: 'plus' };
    const stopped = await playwright([...chosen, '--project=plus', '--workers=1'], {
      ...env,
      SKIDPAD_RUN_COST_CAP: '0.001',
    });
    const resumed = await skidpad(['resume', 'plus'], { ...env, SKIDPAD_RUN_COST_CAP: '100' });
    server.close();
    expect(stopped.rows.length, stopped.output).toBeLessThan(4);
    expect(
      resumed.rows.map(({ verdict }) => verdict),
      resumed.output,
    ).toEqual(['pass', 'pass', 'pass', 'pass']);

    expect((await skidpad(['audit', 'todos/'])).output).toContain('The audit holds: 4 trials');
    expect((await skidpad(['audit', '--hazard', 'drift', 'gomail/daily_draft'])).output).toContain('The audit holds');

    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const files = ['playwright.config.ts', 'scenarios/todos/add_todo.spec.ts', 'scenarios/board/alone.spec.ts'];
    const options = [
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--types',
      'node',
      '--typeRoots',
      join(ROOT, 'node_modules/@types'),
    ];
    const typed = await shell.node([tsc, ...options, ...files], { cwd });
    expect(typed.status, typed.output).toBe(0);
  });
}
