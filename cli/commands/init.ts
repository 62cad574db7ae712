import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { ownFile } from '../../store/own-files.ts';
import { findConfig } from '../shared/config.ts';

const EXAMPLE = ['scenarios/todos/add_todo.spec.ts', 'scenarios/todos/server.mjs'];
const IGNORED = [
  'node_modules/',
  '.env',
  'results/',
  'test-results/',
  'playwright-report/',
  'blob-report/',
  'allure-results/',
];

export function initCommand(): Command {
  return new Command('init')
    .description(
      'Write a config, an example scenario, .env.example and the Trials, Gate and Nightly workflows; overwrite nothing',
    )
    .action(init);
}

function init(): void {
  const shipped = (name: string): string => readFileSync(ownFile(name), 'utf8');
  const theirs = findConfig('playwright');
  // A config that is there for other tests is left to them.
  const isTaken = theirs !== undefined && !readFileSync(theirs, 'utf8').includes('skidpad');
  const config = findConfig('skidpad') ?? (isTaken ? 'skidpad.config.ts' : (theirs ?? 'playwright.config.ts'));
  const naming = config.startsWith('skidpad') ? ` --config=${config}` : '';

  const caller = (name: string): string =>
    shipped(`.github/workflows/${name}.yml`).replace('workflows/trials.yml', 'workflows/skidpad.yml');

  const files = {
    [config]: shipped('templates/playwright.config.ts'),
    ...Object.fromEntries(EXAMPLE.map((name) => [name, shipped(`templates/${name}`)])),
    '.env.example': shipped('.env.example'),
    '.gitignore': `${IGNORED.join('\n')}\n`,
    '.github/workflows/skidpad.yml': shipped('.github/workflows/trials.yml')
      .replaceAll('--config=playwright.config.ts', `--config=${config}`)
      .replaceAll('npx allure', 'npx --yes allure@3')
      .replaceAll('playwright test', `playwright test${naming}`),
    '.github/workflows/skidpad-gate.yml': caller('gate'),
    '.github/workflows/skidpad-nightly.yml': caller('nightly'),
  };
  for (const [name, content] of Object.entries(files)) {
    const isThere = existsSync(name);
    mkdirSync(dirname(name), { recursive: true });
    if (!isThere) writeFileSync(name, content, { flag: 'wx' });
    console.log(`${isThere ? 'kept ' : 'wrote'}  ${name}`);
  }

  const ignored = readFileSync('.gitignore', 'utf8')
    .split(/\s+/)
    .map((line) => line.replace(/^\/|[/*]$/g, ''));
  const unignored = IGNORED.filter((name) => !ignored.includes(name.replace(/\/$/, '')));
  if (unignored.length > 0) console.log(`\nAdd to your .gitignore: ${unignored.join(' ')}`);
  console.log(`
Next:
  npx playwright test${naming} --project=reference todos/   the example, played by its scripted solution
  npx playwright test${naming} --project=plus               every scenario, by a model (copy .env.example to .env)
  npx skidpad record <URL>${' '.repeat(naming.length)}                         a scenario of your own, by doing it once`);
}
