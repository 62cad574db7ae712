import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { packed } from '../support/install.ts';
import { IS_WINDOWS, PYTHON, ROOT, test } from '../support/run.ts';
import { install } from './installed.ts';

test('from the packed package, Gymnasium and the client of OpenEnv play episodes', async ({ shell }) => {
  const project = join(shell.folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await install(`"${await packed(join(shell.folder, 'packed'))}" @playwright/test`, project);

  const venv = join(shell.folder, 'venv');
  execFileSync(PYTHON, ['-m', 'venv', venv]);
  const python = (...args) =>
    execFileSync(join(venv, IS_WINDOWS ? 'Scripts' : 'bin', 'python'), args, { cwd: project, encoding: 'utf8' });
  const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--no-compile'];
  // Of all that OpenEnv brings, its client needs these alone.
  python(...pip, './node_modules/skidpad/python[gym]', 'fastapi', 'fastmcp', 'requests', 'pyyaml');
  python(...pip, '--no-deps', 'openenv==0.10.0');

  const [, firstRollout] = /```python\r?\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/training.md'), 'utf8'));
  expect(python('-c', firstRollout)).toMatch(/RootWebArea.*\n0\.0 fail\s*$/s);
  expect(
    python(join(ROOT, 'tests/peers/episodes.py'), join(ROOT, 'examples/step/gym_episodes.py')).split(/\r?\n/),
  ).toEqual([
    'searches: seed 0, reward 1.0, pass',
    'boasts: seed 1, reward 0.0, fail',
    ...['openenv', 'checker', 'fork', 'budget', 'sync', 'async', 'closed'].map((part) => `${part} ok`),
    '',
  ]);
});
