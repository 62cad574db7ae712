import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { parseJson } from '../common/files/json-file.ts';
import { parseYaml } from '../common/files/yaml-file.ts';
import { readText, textOf } from '../common/read-text.ts';
import { readCookieJar } from '../engine/browser/cookie-jar.ts';
import { readPricing } from '../engine/formats/pricing.ts';
import { readTwins } from '../engine/trial/hazards/twins.ts';
import { conditions } from '../fixtures/conditions.ts';
import { loadDotEnv } from '../store/dot-env.ts';
import { RunFolder } from '../store/run-folder.ts';
import { readTasks, test } from './support/files.ts';
import { ROOT } from './support/run.ts';

const HEADER = 'id,url,task,success_criteria';
const ROW = { url: 'https://a.example/', prompt: 'Go', check: { url: 'done' } };
const CASE = 'start_url: /gbr/\ninstruction: Go\ncriteria:\n  - expected:\n      event_type: click\n';
const CONDITIONS = 'defaults:\n  repetitions: 2\nscenarios:\n  - id: one\n    model: openai/tiny\n';
const REAL = { id: 'r', goal: 'Go', website: { url: 'https://a.example' }, evals: [{ rubric: 'Went?' }] };
const json = (value) => JSON.stringify(value, null, 1);
const utf16 = (text) => Buffer.from(text, 'utf16le');

/** Each kind of file is read by its name. */
function read(file) {
  if (file.endsWith('scenarios.yaml')) return Object.assign(process.env, { SKIDPAD_CONDITIONS: file }) && conditions();
  const readers = {
    'pricing.json': readPricing,
    'twins.json': readTwins,
    'jar.txt': readCookieJar,
    '.env': loadDotEnv,
  };
  return (Object.entries(readers).find(([name]) => file.endsWith(name))?.[1] ?? readTasks)(file);
}

test('any text comes back from UTF-8, and from UTF-16 with its mark', () => {
  const texts = fc.string({ unit: 'binary' }).map((text) => `a${text.replace(/[\0\r\ufffd]/g, '')}\n铜`);
  const property = fc.property(texts, (text) => {
    const marked = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    for (const bytes of [Buffer.from(text), Buffer.from(marked), utf16(marked), utf16(marked).swap16()])
      expect(textOf(bytes, 'file')).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
  expect(textOf(Buffer.from('A page showed \ufffd'), 'file')).toBe('A page showed \ufffd');
});

test('a file in any other encoding is refused with its line, and never garbled', ({ save }) => {
  const gbk = Buffer.from('cbd1cbf7cdadb5c4d0c2cec5', 'hex');
  expect(new TextDecoder('gbk').decode(gbk)).toBe('搜索铜的新闻');
  const around = (bytes, before, after = '\n') => Buffer.concat([Buffer.from(before), bytes, Buffer.from(after)]);
  for (const [name, before, after] of [
    ['t.csv', `${HEADER}\ncafé,a.example,`, ',Done\n'],
    ['t.csv', `${HEADER}\r\na,a.example,Go,Caf`, ''],
    ['t.json', '[\n{"url": "a.example", "check": "/a/", "prompt": "', '"}]'],
    ['t.jsonl', `${JSON.stringify(ROW)}\n{"prompt": "`, '"}'],
    ['t.yaml', 'start_url: /gbr/\ninstruction: '],
    ['scenarios.yaml', 'scenarios:\n  - id: '],
    ['pricing.json', '{\n"_note": "', '"}'],
    ['twins.json', '{\n"drift": {"', '": "x"}}'],
    ['jar.txt', '# Cookies\na.example\tTRUE\t/\tTRUE\t0\tid\t'],
    ['.env', '# Keys\nPROBE='],
  ]) {
    for (const bytes of [gbk, Buffer.of(0xe9)]) {
      const file = save(name, around(bytes, before, after));
      expect(() => read(file)).toThrow(`${file}, line 2: this is not UTF-8 text. Save the file as UTF-8`);
    }
    expect(() => read(save(name, utf16(before)))).toThrow(`${name}, line 1: this is not UTF-8 text`);
  }
  expect(() => readText(save('half.txt', utf16('\ufeffcut').subarray(0, -1)))).toThrow('not UTF-8');
});

test('a run opens though its last row was cut inside a character, and not with a stray byte above it', ({ folder }) => {
  const run = new RunFolder(join(folder, 'run'));
  cpSync(join(ROOT, 'tests', 'stored', 'format-1'), run.path, { recursive: true });
  const file = join(run.path, 'results.jsonl');
  const rows = Buffer.from(readFileSync(file, 'utf8').replace('"error":null', '"error":"铜 \ufffd"'));
  for (const torn of [Buffer.from('{"answer":"铜').subarray(0, -1), Buffer.alloc(9)]) {
    writeFileSync(file, Buffer.concat([rows, torn]));
    expect(run.read().rows.map(({ error }) => error)).toEqual(['铜 \ufffd', null]);
  }
  writeFileSync(file, rows.fill(0xe9, 20, 21));
  expect(() => run.read()).toThrow('results.jsonl, line 1: this is not UTF-8 text');
});

test('a misspelt key is named with its line and the right spelling', ({ save }) => {
  const table = (header, cell = '5') => `Tasks\n${header}\na,a.example,Go,Done,${cell}\n`;
  const prices = { 'openai/tiny': { input_per_mtok: 1, output_per_mtok: 2, cache_input_per_mtok: 0 } };
  for (const [name, content, line, written, meant] of [
    ['scenarios.yaml', `${CONDITIONS}    extention: true`, 6, 'extention', 'extension'],
    ['scenarios.yaml', `${CONDITIONS}    max_step: 5`, 6, 'max_step', 'max_steps'],
    ['scenarios.yaml', CONDITIONS.replace('repetitions', 'repititons'), 2, 'repititons', 'repetitions'],
    ['scenarios.yaml', CONDITIONS.replace('defaults', 'default'), 1, 'default', 'defaults'],
    ['t.csv', table(`${HEADER},Max Step`), 2, 'Max Step', 'max_steps'],
    ['t.csv', table(`${HEADER},enabeld`, 'no'), 2, 'enabeld', 'enabled'],
    ['t.csv', table('id,url,taks,sucess_criteria,tag'), 2, 'taks', 'task'],
    ['t.json', json([{ ...ROW, time_limt: 5 }]), 8, 'time_limt', 'time_limit'],
    ['t.json', json([{ url: ROW.url, promt: 'Go', chek: '/a/' }]), 4, 'promt', 'prompt'],
    ['t.json', json({ test: [ROW] }), 2, 'test', 'tests'],
    ['t.jsonl', `${JSON.stringify(ROW)}\n${JSON.stringify({ ...ROW, hsots: [] })}`, 2, 'hsots', 'hosts'],
    ['t.json', json({ task_id: 'a', confirmed_task: 'Go', anwser: '7' }), 4, 'anwser', 'answer'],
    ['t.json', json({ ...REAL, posible: false }), 12, 'posible', 'possible'],
    ['t.yaml', `${CASE}cost_limt: 1`, 6, 'cost_limt', 'cost_limit'],
    ['t.yaml', `${CASE}    optionnal: true`, 6, 'optionnal', 'optional'],
    ['t.yaml', `${CASE}      value_contain: a`, 6, 'value_contain', 'value_contains'],
    ['t.yaml', `${CASE}      pageContains: a`, 6, 'pageContains', 'page_contains'],
    ['pricing.json', json(prices), 5, 'cache_input_per_mtok', 'cached_input_per_mtok'],
    ['twins.json', json({ drift: {}, injektion: {} }), 3, 'injektion', 'injection'],
  ]) {
    const message = new RegExp(`${name}, line ${line}: "${written}" .*Did you mean "${meant}"\\?`);
    expect.soft(() => read(save(name, content))).toThrow(message);
  }
});

test('conditions take no key that would be ignored, but for notes', ({ save }) => {
  const withLine = (line) => () => read(save('scenarios.yaml', `${CONDITIONS}${line}`));
  expect(withLine('    steps: 5')).toThrow(/line 6: "steps" .* It reads id, model, extension, max_steps/);
  expect(withLine('    judge_model: openai/tiny')).toThrow('line 6: "judge_model" is not a name');
  expect(withLine('max_steps: 5')).toThrow('line 6: "max_steps" belongs under "defaults"');
  expect(withLine('    description: Cheap\n    _owner: me\nbase: &base { model: openai/tiny }')()).toHaveLength(1);
});

test("a sheet's own columns, and an event's own fields, are no slips", ({ save }) => {
  const own = 'cost,costs,tabs,shots,uid,task_id,url2,checked,min_steps,avg_steps,rate_limit,notes,owner,_max_step';
  expect(read(save('t.csv', `${HEADER},${own}\na,a.example,Go,Done`))).toHaveLength(1);
  const fields = ['element', 'elementId', 'elementName', 'value', 'valueLength', 'checked', 'checkin', 'position'];
  expect(read(save('t.yaml', CASE + fields.map((field) => `      ${field}: a\n`).join('')))).toHaveLength(1);
});

test('too many tasks are refused at the first one over the limit, and what follows is not read', ({ save, folder }) => {
  const rows = (row) => `${row}\n`.repeat(20_002);
  for (const [name, content, line] of [
    ['t.csv', `${HEADER}\n${rows('a,b,c,d')}"never closed`, 20_002],
    ['t.jsonl', `${rows('{"task":1}')}{broken`, 20_001],
    ['t.json', `[\n${rows('{"task":[1,"],"]},')}broken`, 20_002],
    ['t.json', `{"about": [1, 2], "tests": [\n${rows('{"task":1},')}broken`, 20_002],
    ['t.yaml', `tasks:\n${rows('- task: a')}- [broken`, 20_002],
  ]) {
    expect(() => read(save(name, content))).toThrow(`${name}, line ${line}: this is one more than the limit of 20000`);
  }
  save('a.json', json([ROW]));
  save('b.csv', `${HEADER}\n${'a,b,c,d\n'.repeat(20_000)}`);
  expect(() => readTasks(folder)).toThrow('b.csv, line 20001: this is one more');
});

test('a table of 19 MB is refused at once', ({ save }) => {
  const file = save('t.csv', `${HEADER}\n${'a,b,c,d\n'.repeat(2_400_000)}`);
  const before = process.cpuUsage();
  expect(() => readTasks(file)).toThrow('line 20002');
  expect(process.cpuUsage(before).user / 1e6, 'seconds of CPU').toBeLessThan(3);
});

test('a list that is cut at a limit is the start of the whole list, and any other is left whole', () => {
  const entry = fc.oneof(fc.nat(), fc.constantFrom('],', '- a'), fc.record({ tests: fc.array(fc.nat()) }));
  const property = fc.property(fc.array(entry, { minLength: 1 }), fc.integer({ min: 1, max: 6 }), (list, entries) => {
    const limit = { key: /^tests$/, entries };
    const block = list.map((one) => `- ${JSON.stringify(one)}\n`).join('');
    const wrapped = JSON.stringify({ other: list, tests: list });
    const start = list.slice(0, entries);
    for (const [parse, text, value] of [
      [parseJson, json(list), start],
      [parseJson, wrapped, { other: list, tests: start }],
      [parseYaml, json(list), start],
      [parseYaml, wrapped, { other: list, tests: start }],
      [parseYaml, block, start],
      [parseYaml, `other:\n${block}tests:\n${block}`, { other: list, tests: start }],
    ]) {
      expect(parse(text, 'file', limit).value, text).toEqual(value);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
