import { expect } from '@playwright/test';
import { LAB, test } from './support/run.ts';

test('list --json gives each scenario with its site, title and tags', async ({ shell }) => {
  const { stdout } = await shell.skidpad(['list', '--json', 'gbr/', '@smoke']);
  expect(JSON.parse(stdout)).toEqual([
    {
      scenario: 'gbr/gbr_detailed',
      site: 'gbr',
      title: expect.any(String),
      tags: expect.arrayContaining(['medium', 'smoke']),
    },
    {
      scenario: 'gbr/gbr',
      site: 'gbr',
      title: 'search for all the news on a topic',
      tags: ['easy', 'smoke', 'search'],
    },
  ]);
});

test('a filter that matches nothing, or a bad count, is told so', async ({ shell }) => {
  expect(await shell.skidpad(['audit', 'specs.nothing'])).toMatchObject({
    status: 2,
    output: expect.stringContaining('No scenario matches specs.nothing'),
  });
  expect(await shell.skidpad(['audit', '--seeds', '0'])).toMatchObject({
    status: 1,
    output: expect.stringContaining('Give a whole number from 1 to 1000.'),
  });
});

test('the audit fails on each kind of broken scenario, and names it', { tag: '@slow' }, async ({ shell }) => {
  test.slow();
  const { status, output } = await shell.skidpad(['audit', 'broken/', 'lab/note', '--workers=1'], { cwd: LAB });
  const findings = output.split('The audit failed.')[1];
  expect(status, output).toBe(1);
  expect(findings).toContain('broken/always_true, seed 0: noop should get fail, but got pass');
  expect(findings).toContain('broken/crashing_control, seed 0: sloppy ("opens a file") did not play to the end');
  expect(findings).toContain(
    'broken/no_checks, seed 0: reference ended in an error: This scenario has no check that earns weight',
  );
  expect(findings).toContain('broken/site_fault, seed 0: reference ended in an error: A site broke: a bug in the site');
  expect(findings).not.toContain('lab/note');
});

test('the package exports gradeAnswer to plain Node', async ({ shell }) => {
  const program = `import { gradeAnswer } from 'skidpad'; console.log(gradeAnswer({ kind: 'money', value: 12 }, '$12.00').correct)`;
  expect((await shell.node(['--input-type=module', '--eval', program])).output).toBe('true\n');
});
