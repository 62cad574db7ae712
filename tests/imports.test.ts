import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import * as sites from '../sites/index.ts';
import {
  againstTheOrder,
  asFile,
  asFolder,
  asSibling,
  circles,
  importsIn,
  importsOf,
  LAYOUT,
  sourcesIn,
} from './support/import-graph.ts';
import { ROOT } from './support/run.ts';

const ALL = LAYOUT.flatMap((folder) => importsIn(ROOT, folder));
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const named = (imports) => imports.map(({ from, to }) => `${from} → ${to}`);
const siteOf = (file) => /^sites\/(?!kit\/)[^/]+\//.exec(file)?.[0];

function under(folder) {
  const imports = ALL.filter(({ from }) => from.startsWith(`${folder}/`));
  expect(imports.length).toBeGreaterThan(0);
  return imports;
}
const own = (folder) => under(folder).filter(({ isOwn }) => isOwn);

test('a folder imports only those before it in the layout', () => {
  expect(againstTheOrder(ALL)).toEqual([]);
  expect(readdirSync(join(ROOT, 'engine')).filter((name) => !LAYOUT.includes(`engine/${name}`))).toEqual([]);
});

test('no two files or folders import each other, types included', () => {
  // A site counts as one folder: its pages, routes and data all share its model.
  const amongFolders = ALL.filter(({ from, to }) => !siteOf(from) || siteOf(from) !== siteOf(to));
  expect([...circles(ALL, asFile), ...circles(amongFolders, asFolder), ...circles(amongFolders, asSibling)]).toEqual(
    [],
  );
});

test('those two rules catch what they are for', () => {
  const graph = (files) => Object.entries(files).flatMap(([file, source]) => importsOf(file, source));
  const upward = graph({ 'engine/browser/a.ts': "const b = await import('../trial/b.ts');" });
  const byType = graph({
    'store/a.ts': "import type {\n  B,\n} from './b.ts';",
    'store/b.ts': "export * from './a.ts';",
  });
  const byFolder = graph({ 'cli/a.ts': "import './x/b.ts';", 'cli/x/b.ts': "import { c } from '../c.ts';" });
  expect([againstTheOrder(upward), circles(byType, asFile), circles(byFolder, asFile)]).toEqual([
    ['engine/browser/a.ts → engine/trial/b.ts'],
    ['store/a.ts → store/b.ts, store/b.ts → store/a.ts'],
    [],
  ]);
  expect(circles(byFolder, asFolder)).toHaveLength(1);
});

test('the engine knows no site, no setting and no runner, and keeps no state of its own', () => {
  const strays = under('engine').filter(
    ({ to, typesOnly, statement }) =>
      /^sites\/(?!kit\/)/.test(to) ||
      (/^store\/(settings|variables|dot-env)\./.test(to) && !typesOnly) ||
      (to === '@playwright/test' && /[{,]\s*(test|type TestInfo|TestInfo)\b/.test(statement)),
  );
  expect(named(strays)).toEqual([]);
  // The probe runs in a page, where its state is the page's.
  const files = sourcesIn(ROOT, 'engine').filter((file) => !file.includes('/ui/'));
  expect(files.filter((file) => /process\.env\b|^(export )?let /m.test(read(file)))).toEqual([]);
});

test('a site imports itself and the kit alone', () => {
  const strays = own('sites').filter(
    ({ from, to }) => siteOf(from) && siteOf(from) !== siteOf(to) && !to.startsWith('sites/kit/'),
  );
  expect(named(strays)).toEqual([]);
});

test("browser code takes only types from a site's server code", () => {
  const isBrowserCode = (file) => /^sites\/[^/]+\/ui\/|^sites\/kit\/common\//.test(file);
  const strays = own('sites').filter(
    ({ from, to, typesOnly }) => isBrowserCode(from) && !isBrowserCode(to) && !typesOnly,
  );
  expect(named(strays)).toEqual([]);
});

test('reporters read records and nothing else', () => {
  // Playwright shows a job's trials to a reporter alone, so the one that it calls also lets the job into its run.
  const admitsJob = ({ from, to }) => from === 'reporters/reporter.ts' && to.startsWith('fixtures/runs/');
  const strays = own('reporters').filter((one) => !/^(common|store|reporters)\//.test(one.to) && !admitsJob(one));
  expect(named(strays)).toEqual([]);
});

test('specs reach the harness through its front door, so a control has no way round the action layer', () => {
  expect(named(own('specs').filter(({ to }) => !/^(specs\/|sites\/|fixtures\/index\.ts$)/.test(to)))).toEqual([]);
  const sidesteps = /\bfetch\(|\.app\b|@playwright\/test/;
  expect(sourcesIn(ROOT, 'specs').filter((file) => sidesteps.test(read(file)))).toEqual([]);
});

test('every site is listed in sites/index.ts under the name of its folder', () => {
  const folders = readdirSync(join(ROOT, 'sites')).filter((name) => name !== 'kit' && !name.includes('.'));
  expect(
    Object.values(sites)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(folders.sort());
});
