import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { filterArguments } from '../cli/shared/scenarios.ts';
import { findHeader, parseCsv } from '../common/files/csv-file.ts';
import { parseJson } from '../common/files/json-file.ts';
import { Check, snippetHolds } from '../engine/formats/listed/page-checks.ts';
import { detailsOf } from '../engine/formats/task/task.ts';
import { test as browserTest } from '../fixtures/index.ts';
import { readTasks, test } from './support/files.ts';
import { IS_WINDOWS, ROOT } from './support/run.ts';

const HEADER = 'id,enabled,max_steps,disabled_reason,url,task,success_criteria';
const CSV = `${HEADER}
menu,,12,,https://www.cafe.example/menu,"Find the café's soup, and its price",Says 4.50
shop,no,,Bot wall,https://shop.example/,Buy a kettle,It is bought
`;
const ROW = { url: 'https://a.example/', prompt: 'Go', check: { url: 'done' } };
const REAL = {
  id: 'pantry-1',
  goal: 'Order soup.',
  website: { id: 'pantry', url: 'https://pantry.example' },
  evals: [{ type: 'jmespath', query: 'orders[0]', expected_value: null }],
};
const json = (value) => JSON.stringify(value, null, 1);
const withEval = (one) => json({ ...REAL, evals: [one] });

/** What each task would ask of a trial, with no browser. */
async function plans(file, options) {
  const planned = [];
  for (const { run, ...task } of readTasks(file, options)) {
    const plan = { ...task, opened: [], checks: [] };
    await run({
      open: async ({ id }) => plan.opened.push(id) && { state: {} },
      attempt: async ({ prepare: _, ...attempt }) => Object.assign(plan, attempt),
      check: async (name) => plan.checks.push(name),
      judge: async (criteria) => Object.assign(plan, { criteria }),
      leaveUngraded: (why) => Object.assign(plan, { why }),
    });
    planned.push(plan);
  }
  return planned;
}

test('a table reads the same however it was saved, and whatever it is called', async ({ save }) => {
  const clean = await plans(save('tasks.csv', CSV));
  expect(clean).toMatchObject([
    { id: 'menu', site: 'cafe.example', goal: "Find the café's soup, and its price", maxSteps: 12, web: true },
    { id: 'shop', site: 'shop.example', disabled: 'Bot wall' },
  ]);
  expect(clean[0].criteria).toBe('Says 4.50');
  const separatedBy = (separator) => CSV.replace(/,(?! )/g, separator);
  for (const saved of [
    `\ufeff${CSV.replaceAll('\n', '\r\n\r\n')}`,
    Buffer.from(`\ufeff${separatedBy('\t')}`, 'utf16le'),
    `sep=;\n${separatedBy(';')};;;;;;\n`,
    `The "long list\n\n${CSV.replace(HEADER, HEADER.toUpperCase().replaceAll('_', ' ')).replace(',no,', ',OFF,')}`,
    CSV.replace('12', '1.2E+01'),
    separatedBy(', ').replace('12', '12.0').normalize('NFD'),
  ]) {
    expect(await plans(save('export.txt', saved))).toEqual(clean);
  }
});

test('any cells come back from a table, each row with its line', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'é', ' ', ',', ';', '\t', '"', '\n') }).map((text) => `x${text}`);
  const property = fc.property(fc.array(fc.tuple(cell, cell, cell)), fc.constantFrom(',', ';', '\t'), (rows, mark) => {
    const lines = [['id', 'url', 'task'], ...rows].map((row) =>
      row.map((one) => `"${one.replaceAll('"', '""')}"`).join(mark),
    );
    const text = `Title\n${lines.join(`\n\n${mark}${mark}\n`)}\n`;
    const data = parseCsv(text, 'file', findHeader(text, ['id', 'url', 'task']));
    expect(data.value).toEqual(rows.map(([id, url, task]) => ({ id, url, task })));
    expect(rows.map((_, index) => data.lineOf([index]))).toEqual(
      rows.map(
        (_, index) =>
          lines
            .slice(0, index + 1)
            .join('\n\n\n')
            .split('\n').length + 4,
      ),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a damaged file either reads, or is refused by its name and line', ({ save }) => {
  const damage = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', '"', ',', '\n', '{', ']', 'null', '\0', '\\'));
  const property = fc.property(fc.constantFrom(CSV, json([ROW]), json(REAL)), damage, (text, [at, cut, put]) => {
    const start = at % text.length;
    try {
      readTasks(save('damaged', text.slice(0, start) + put + text.slice(start + cut)));
    } catch (error) {
      expect(error.message).toMatch(/damaged, line \d+: \S/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a fault is named with its file, line and cause', ({ save }) => {
  for (const [name, content, message] of [
    ['t.csv', CSV.replace(',no,', ',maybe,'), 't.csv, line 3: "enabled" is "maybe", and must be true or false'],
    ['t.csv', CSV.replace(',12,', ',1.500,'), 'line 2: "max_steps" is "1.500"'],
    ['t.csv', CSV.replace('shop,no', 'menu,no'), /line 3: the id "menu" is taken by .*t.csv, line 2/],
    ['t.csv', CSV.replace('https://www.cafe.example/menu', 'file:///notes'), 'line 2: "url" is "file:///notes"'],
    ['t.csv', CSV.replace('Says 4.50', ''), 'line 2: the entry has neither "success_criteria" nor "check"'],
    ['t.csv', CSV.replaceAll('"', ''), "line 2: the row has more cells than the header's 7"],
    ['t.csv', CSV.replace('price"', 'price').replace('Buy', '"Buy'), 'line 2: a quote opens in this row'],
    ['t.csv', CSV.replace('enabled', 'URL'), 'line 1: the column "url" is there twice'],
    ['t.csv', HEADER, 'line 1: the file holds no task'],
    ['t.json', json([ROW, { ...ROW, prompt: 'Again', check: { url: '(' } }]), 'line 13: "check.url" is not a regular'],
    ['t.json', json([{ ...ROW, check: { dom: 'document.title ==' } }]), 'line 6: "check.dom" is not JavaScript'],
    ['t.json', json([{ ...ROW, check: 'it worked' }]), 'line 5: "check" must be {"url": pattern}'],
    ['t.json', json([{ ...ROW, check: { url: 'a', jugde: 'b' } }]), 'Did you mean "judge"?'],
    ['t.json', json([{ ...ROW, check: { judge: ' ' } }]), '"check" is empty'],
    ['t.json', json([{ ...ROW, hosts: ['*'] }]), '"hosts.0" is "*", and must be a host'],
    ['t.json', json([ROW]).replace('"Go",', '"Go"'), 'line 5: this is not JSON: comma expected at "check"'],
    ['t.jsonl', `${JSON.stringify(ROW)}\n\n{"prompt": "Go"}`, 'line 3: "url" is missing'],
    ['t.json', json([{ ...ROW, prompt: '' }]), 'line 2: "task" (or "prompt") is missing'],
    ['t.json', json({ ...REAL, evals: [] }), 'line 8: "evals" is empty'],
    ['t.json', withEval({ query: 'a[', expected_value: 1 }), 'line 9: the query is not JMESPath'],
    ['t.json', withEval({ type: 'jmespath', query: 'a' }), 'line 9: the eval has no "expected_value"'],
    ['t.json', withEval({ script: '../grade.py' }), 'line 9: the script "../grade.py" is outside'],
    ['t.json', json({ ...REAL, website: { url: 'http://gbr.localhost/' } }), 'a built-in site has no /finish'],
    ['t.json', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'nested more than 20 deep'],
    ['t.json', '['.repeat(100_000), 'nested more than 20 deep'],
    ['t.xlsx', Buffer.from('PK\x03\x04\0\xff', 'latin1'), 'is a workbook or an archive'],
    ['t.csv', Buffer.alloc(20_000_001), 'larger than the limit of 20 MB'],
  ]) {
    expect(() => readTasks(save(name, content))).toThrow(message);
  }
});

test('JSON may have comments and trailing commas, or be a value a line', () => {
  for (const text of ['// Mine\n[{"a": 1}, {"a": 2,},]', '// Mine\n{"a": 1}\n\n{"a": 2}\n'])
    expect(parseJson(text, 'file').value).toEqual([{ a: 1 }, { a: 2 }]);
});

test('a task reaches the web, its hosts, or a built-in site', async ({ save }) => {
  const rows = [
    { url: 'about:blank' },
    { url: 'shop.example/cart', hosts: 'https://CDN.example/; *.pay.example localhost:3000' },
    { url: 'http://gbr.localhost/world.html?page=2' },
    { url: 'http://gbr.localhost/gbr/', hosts: ['vidhub.localhost', 'cdn.example'] },
  ];
  const file = save('tests.json', json({ tests: rows.map((row) => ({ ...ROW, ...row })) }));
  expect((await plans(file)).map(({ site, startUrl, web, opened }) => [site, startUrl, web, opened])).toEqual([
    ['web', 'about:blank', true, []],
    ['shop.example', 'https://shop.example/cart', ['shop.example', 'cdn.example', 'pay.example', 'localhost:3000'], []],
    ['gbr', 'http://gbr.localhost/gbr/world.html?page=2', [], ['gbr']],
    ['gbr', 'http://gbr.localhost/gbr/', ['cdn.example'], ['gbr', 'vidhub']],
  ]);
});

test('a task keeps its name and fingerprint when its neighbours change, and not when its check does', async ({
  save,
}) => {
  const [alone] = await plans(save('tests.json', json([ROW])));
  const [, second] = await plans(save('tests.json', json([{ ...ROW, prompt: 'Other' }, ROW])));
  const [edited] = await plans(save('tests.json', json([{ ...ROW, check: { url: 'finished' } }])));
  expect([second, edited.id]).toEqual([alone, alone.id]);
  expect(edited.task.source).not.toBe(alone.task.source);
});

browserTest('each encoding of a check means what it says', async ({ page }) => {
  const patternOf = (check) => String(Check.parse(check).url);
  expect(['/cart$/i', 'URL: /cart/', { url: '/\\/cart/' }, { url: 'cart$' }].map(patternOf)).toEqual([
    '/cart$/i',
    '/\\/cart\\//',
    '/\\/cart/',
    '/cart$/',
  ]);
  await page.setContent('<form><p>Sent</p></form><select></select>');
  const holds = (dom) => snippetHolds(page, Check.parse({ dom }).dom);
  for (const snippet of [
    (tag) => `document.querySelector('${tag}'); `,
    (tag) => `document.querySelectorAll('${tag}') // all`,
    (tag) => `async () => document.querySelector('${tag}') !== null`,
    (tag) => `const found = document.querySelector('${tag}'); return found;`,
  ]) {
    expect([await holds(snippet('select')), await holds(snippet('table'))]).toEqual([true, false]);
  }
});

test('a folder may mix every format, beside files that hold no task', ({ save, folder }) => {
  save('a.csv', CSV);
  save('b.json', json([{ ...ROW, id: 'listed' }]));
  save('c.json', json(REAL));
  save('d.jsonl', JSON.stringify({ task_id: 'bu-1', category: 'Web Reading', confirmed_task: 'Read.' }));
  save('e.yaml', 'start_url: /gbr/\ninstruction: |\n  id,url,task\ncriteria: [{ expected: { event_type: click } }]');
  const others = [save('pricing.json', '{}'), save('scenarios.yaml', 'scenarios: []'), save('z.csv', 'a,b\n1,2')];
  const passedOver = [];
  const tasks = readTasks(folder, { onPassedOver: (file) => passedOver.push(file) });
  expect(tasks.map((task) => `${task.id} ${detailsOf(task).tag.join(' ')}`)).toEqual([
    'menu @cafe.example',
    'shop @disabled @shop.example',
    'listed @a.example',
    'pantry-1 @v1 @pantry',
    'bu-1 @web-reading @do-not-publish @web',
    'e @medium @gbr',
  ]);
  expect(passedOver).toEqual(others);
});

test("a script is taken from the user's folder alone", async ({ save, folder }) => {
  const task = (script) => save('real.json', withEval({ script }));
  expect(await plans(task('ok.py'))).toMatchObject([{ checks: [], why: expect.stringContaining('REAL_SCRIPTS') }]);
  const scripts = join(folder, 'scripts');
  mkdirSync(scripts);
  writeFileSync(join(scripts, 'ok.py'), '');
  const beside = save('scripts-beside.py', '');
  const trusting = { realScripts: { folder: scripts, env: {} } };
  expect(await plans(task('ok.py'), trusting)).toMatchObject([{ checks: ['ok.py'] }]);
  expect(() => readTasks(task('gone.py'), trusting)).toThrow('line 9: there is no script "gone.py"');
  for (const name of [join(scripts, 'ok.py'), 'C:\\ok.py', '..\\scripts-beside.py'])
    expect(() => readTasks(task(name), trusting)).toThrow('is outside the folder');

  test.skip(IS_WINDOWS, 'On Windows, making a link takes a privilege.');
  symlinkSync(beside, join(scripts, 'link.py'));
  expect(() => readTasks(task('link.py'), trusting)).toThrow('is outside the folder');
});

test("REAL's own tasks load", () => {
  const samples = join(ROOT, '..', 'shared', 'data', 'real');
  test.skip(!existsSync(samples), 'The outside tasks are not here.');
  expect(readTasks(samples)).toHaveLength(22);
});

test('a filter picks tasks by site, name and tag', ({ setVariables }) => {
  setVariables({ SKIDPAD_CASES: 'tasks' });
  const titles = ['top @easy @news.example', 'top-2 @hard @shop', 'news/old @hard @shop', 'easy-one @shop @gbr'];
  const picked = (...filters) => {
    const pattern = new RegExp(filterArguments(filters)[0].replace('--grep=', ''), 'i');
    return titles.filter((title) => pattern.test(`plus cases.spec.ts ${title}`)).map((title) => title.split(' ')[0]);
  };
  expect([picked('shop/'), picked('shop/top'), picked('news'), picked('news/old'), picked('easy')]).toEqual([
    ['top-2', 'news/old'],
    ['top-2'],
    ['top', 'news/old'],
    ['news/old'],
    ['easy-one'],
  ]);
  expect(picked('top', 'gbr/', '@hard')).toEqual(['top-2']);
});
