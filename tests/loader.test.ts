import { expect } from '@playwright/test';
import { rerunCommand } from '../reporters/pages/rerun.ts';
import { declaresSeveral } from '../store/scenario-name.ts';
import { LAB, test } from './support/run.ts';

test('list gives the sites and goals of plain Playwright specs, with no browser and no application', async ({
  shell,
}) => {
  const { stdout, output } = await shell.skidpad(['list', '--json', '--goals', '2', 'several/'], {
    cwd: LAB,
    env: { SKIDPAD_BROWSER: 'none-is-needed', SKIDPAD_SEED: '7' },
  });
  expect(JSON.parse(stdout).map(({ scenario, tags, sites, goals }) => [scenario, tags, sites, goals])).toEqual([
    ['several/grouped--codes-one-of-many', ['mine', 'easy'], ['lab'], ['chosen 0 a', 'chosen 0 b']],
    ['several/grouped--on-an-application', [], ['shop'], null],
    ['several/grouped--with-a-page', [], [], null],
    ['several/grouped--put-off', [], [], null],
    ['several/looped--say-first', [], ['lab'], ['Say "first".', 'Say "first".']],
    ['several/looped--say-first-again', [], ['lab'], ['Say "first again".', 'Say "first again".']],
  ]);
  expect(output).toContain('It uses "page", which only the runner has.');
});

test('the scenarios of one file run under the names that list gives, and each can be run again alone', async ({
  shell,
}) => {
  const { rows, run, output } = await shell.playwright(['test', 'several/looped', '--workers=1'], { cwd: LAB });
  expect(
    rows.map(({ scenario, verdict }) => `${scenario} ${verdict}`),
    output,
  ).toEqual(['several/looped--say-first pass', 'several/looped--say-first-again pass']);
  const words = rerunCommand(rows[0], run.readManifest())
    .split('npx playwright ')[1]
    .match(/'[^']*'|\S+/g);
  const again = await shell.playwright([...words.map((word) => word.replaceAll("'", '')), '--list'], { cwd: LAB });
  expect(again.output).toMatch(/looped--say-first: say first\nTotal: 1 trial/);
});

test('a file holds several scenarios when it declares several, or one in a loop', () => {
  const body = "async ({ trial }) => {\n  for (const a of b) test.skip(!a, 'why');\n  /x/.test('x');\n}";
  for (const [source, isSeveral] of [
    [`const a = b.map(c);\ntest('a', ${body});`, false],
    [`// test('old', f);\n/* test('older', f); */\ntest.describe('d', () => {\n  test('a', ${body});\n});`, false],
    [`for (const a of b) {\n  c(a);\n}\ntest(\`a \${b}\`, ${body});`, false],
    [`const isLatest = latest(a);\nconst is = myTest(b);\ntest('a', ${body});`, false],
    [`test('a', f);\ntest('b', f);`, true],
    [`test('a', f);\ntest.skip('b', f);`, true],
    [`shopTest('a', f);\nshopTest('b', f);`, true],
    [`for (const a of b) test(a, f);`, true],
    [`b.forEach((a) => {\n  const c = a;\n  test.describe(c, () => {\n    test('a', f);\n  });\n});`, true],
  ])
    expect(declaresSeveral(source), source).toBe(isSeveral);
});
