import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from '@playwright/test';
import * as sites from '../sites/index.ts';
import { ROOT } from './support/run.ts';

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file));

/** The project's own files that a folder imports. */
function importsIn(folder) {
  const imports = filesIn(folder).flatMap((from) =>
    [
      ...readFileSync(join(ROOT, from), 'utf8').matchAll(
        /(?:^(?:import|export)( type)?[^;']*? from |import\()'(\.[^']+)'/gm,
      ),
    ].map(([, type, path]) => ({
      from,
      to: posix.join(posix.dirname(from), path),
      typesOnly: Boolean(type),
    })),
  );
  expect(imports.length).toBeGreaterThan(0);
  return imports;
}

test('agents import no site, spec or trial code', () => {
  expect(
    importsIn('engine/agents').filter(({ to }) => /^(sites\/(?!kit\/listen)|specs|engine\/trial)/.test(to)),
  ).toEqual([]);
});

test('a site imports itself and the kit alone', () => {
  const strays = importsIn('sites').filter(({ from, to }) => {
    const own = from.split('/').slice(0, 2).join('/');
    return !/^sites\/\w+\.ts$/.test(from) && !to.startsWith(`${own}/`) && !to.startsWith('sites/kit/');
  });
  expect(strays).toEqual([]);
});

test("browser code takes only types from a site's server code", () => {
  const isBrowserCode = (file) => /^sites\/[^/]+\/ui\/|^sites\/kit\/common\//.test(file);
  expect(
    importsIn('sites').filter(({ from, to, typesOnly }) => isBrowserCode(from) && !isBrowserCode(to) && !typesOnly),
  ).toEqual([]);
});

test('reporters read trial records and nothing else', () => {
  expect(importsIn('reporters').filter(({ to }) => !/^(common|reporters|store)\//.test(to))).toEqual([]);
});

test('specs reach the harness through its front door, so a control has no way round the action layer', () => {
  expect(importsIn('specs').filter(({ to }) => !/^(specs\/|sites\/|fixtures\/index\.ts$)/.test(to))).toEqual([]);
  const sidesteps = /\bfetch\(|\.app\b|@playwright\/test/;
  expect(filesIn('specs').filter((file) => sidesteps.test(readFileSync(join(ROOT, file), 'utf8')))).toEqual([]);
});

test('every site is listed in sites/index.ts under the name of its folder', () => {
  const folders = readdirSync(join(ROOT, 'sites')).filter((name) => name !== 'kit' && !name.includes('.'));
  expect(
    Object.values(sites)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(folders.sort());
});
