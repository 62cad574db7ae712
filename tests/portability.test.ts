import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { trialPath } from '../store/trial-id.ts';
import { ROOT } from './support/run.ts';

const REFUSED_BY_WINDOWS = /[<>:"|?*\\]|(^|\/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)|[. ](\/|$)/i;

test("a trial's folder has a name that Windows takes, and that differs from its neighbours' in more than case", () => {
  const paths = [
    ...(process.platform === 'win32' ? ['con', 'CON', 'nul', 'com1'] : []),
    'aux.txt',
    'qwen:7b',
    'a?',
    'a*',
    'end.',
    'plus',
    'Plus',
  ].map((name) => trialPath({ project: name, scenario: `${name}/${name}`, seed: 0, repeat: 0, hazard: null }));
  expect(paths.filter((path) => REFUSED_BY_WINDOWS.test(path))).toEqual([]);
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length);
});

test('every file can be checked out and compiled where names ignore case', () => {
  const files = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0').filter(Boolean);
  expect(files).toContain('package.json');
  expect(files.filter((file) => REFUSED_BY_WINDOWS.test(file))).toEqual([]);
  // Cart.tsx and cart.ts would be one file in dist/.
  const compiled = files.map((file) => file.toLowerCase().replace(/\.tsx?$/, '.js'));
  expect(files.filter((_, index) => compiled.indexOf(compiled[index]) !== index)).toEqual([]);
});
