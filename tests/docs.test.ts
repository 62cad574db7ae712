import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from './support/run.ts';

const read = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

test('every link and picture in the docs leads to a file', () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)]
      .filter(([, path]) => !existsSync(join(ROOT, dirname(page), path)))
      .map(([, path]) => `${page}: ${path}`),
  );
  expect(broken).toEqual([]);
});

test('the example in the docs is the one that init writes', () => {
  expect(read('docs/your-application.md')).toContain(read('templates/scenarios/todos/add_todo.spec.ts'));
});

test('the definitions of the real applications are shown as they are', () => {
  for (const name of ['gitea', 'wagtail'])
    expect(read('docs/real-applications.md')).toContain(read(`specs/real/${name}/app.ts`));
});
