import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { parseYaml } from '../common/files/yaml-file.ts';
import { readText } from '../common/read-text.ts';
import { readCase } from '../engine/formats/openbrowser/case.ts';
import { evidenceFor } from '../engine/formats/openbrowser/matcher.ts';
import { SITES } from '../sites/all.ts';
import { CASE } from './openbrowser/sample-case.ts';
import { readTasks, test } from './support/files.ts';
import { calling, startModelServer } from './support/model-server.ts';

function reader(shell) {
  return (content, name = 'case.yaml') => {
    const file = join(shell.folder, name);
    writeFileSync(file, content);
    expect(readTasks(file)).toHaveLength(1);
    return readCase(parseYaml(readText(file), file), [], SITES);
  };
}

test('a bad file stops the run before any model is called', async ({ shell, save }) => {
  const task = { id: 'a', goal: 'Go', website: { url: 'a.example' }, evals: [{ script: 'gone.py' }] };
  const file = save('bad.json', JSON.stringify(task));
  const server = await startModelServer(() => calling('finish', { status: 'success' }));
  const { status, output } = await shell.playwright(['test', '--project=plus'], {
    env: { SKIDPAD_CASES: file, SKIDPAD_REAL_SCRIPTS: shell.folder, SKIDPAD_PLUS_BASE_URL: server.url },
  });
  await server.close();
  expect([status, server.requests, output]).toEqual([
    1,
    [],
    expect.stringContaining('bad.json, line 1: there is no script "gone.py"'),
  ]);
});

test('list shows the tasks that a filter picks', async ({ shell, save }) => {
  save('a.yaml', CASE);
  save('harder.YML', CASE.replace('id: open_world\n', ''));
  const { stdout } = await shell.skidpad(['list', '--json', 'gbr/harder'], { env: { SKIDPAD_CASES: shell.folder } });
  expect(JSON.parse(stdout)).toMatchObject([{ scenario: 'gbr/harder', site: 'gbr' }]);
});

test('a fault in a case is named with its line', ({ shell }) => {
  const read = reader(shell);
  const bomb = `a: &a [x, x, x, x, x, x, x, x, x]\n${[...'bcdefghi'].map((name, index) => `${name}: &${name} [${Array(9).fill(`*${'abcdefgh'[index]}`)}]`).join('\n')}`;
  for (const [content, message] of [
    [
      CASE.replace('time_limit: 100', 'time_limit: soon'),
      'line 4: "time_limit" is wrong: expected number, received string',
    ],
    [CASE.replace('points: 0.5', 'points: -1'), 'line 11: "criteria.1.points" must be 0 or more'],
    [
      CASE.replace('{ event_type: scroll }', '{ value_length_min: many }'),
      'line 14: "criteria.2.expected.value_length_min"',
    ],
    [
      CASE.replace('expected: { event_type: scroll }', 'expect: { event_type: scroll }'),
      /line 14: "expect" .* Did you mean "expected"/,
    ],
    [CASE.replace('expected: { event_type: scroll }', 'points: 1'), 'line 14: "criteria.2" has no "expected"'],
    [CASE.replace('{ event_type: scroll }', '{}'), 'would match any event'],
    [CASE.replace('16605/gbr/markets', '16605/shop/markets'), 'line 2: there is no site "shop"'],
    [`${CASE}difficulty: brutal`, 'line 15: "difficulty"'],
    [`${CASE}routine_file: gone.md`, 'line 15: there is no file "gone.md"'],
    [CASE.replace('cost_limit: 0.07', 'cost_limit: [0.07'), 'case.yaml, line 6'],
    ['', 'line 1: the file is empty'],
    [bomb, 'Excessive alias count'],
    [`a: ${'['.repeat(30)}${']'.repeat(30)}`, 'nested more than 20 deep'],
    ['#'.repeat(1_000_001), 'larger than the limit of 1 MB'],
  ]) {
    expect(() => read(content)).toThrow(message);
  }
});

test('a case reads the same however it was saved', ({ shell }) => {
  const read = reader(shell);
  const accented = CASE.replace('by its link', 'by its café link');
  const clean = read(accented);
  expect(clean).toMatchObject({
    site: 'gbr',
    path: 'markets.html',
    difficulty: 'medium',
    criteria: [{ matchers: [{}, { page: '/gbr/world.html' }] }, {}, { points: 1 }],
  });
  for (const saved of [
    `\ufeff${accented.replaceAll('\n', '\r\n\r\n')}`,
    Buffer.from(`\ufeff${accented}`, 'utf16le'),
    accented.replace(/(limit|points): ([\d.]+)/g, '$1: "$2"'),
    `# My case\n---\n${accented.replace('criteria', 'Criteria').replace('optional: true', 'optional: Yes')}difficulty: Medium\nname:\n`,
  ]) {
    expect(read(saved)).toEqual(clean);
  }
  writeFileSync(join(shell.folder, 'routine.md'), '# Steps\n');
  const other = read(
    `${CASE.replace('gbr/markets.html', 'aliyun/#top')}routine_file: routine.md\ndifficulty: very_hard`,
  );
  expect(other).toMatchObject({ site: 'cloudstack', path: '#top', instruction: '# Steps', difficulty: 'very-hard' });
});

test('a case that needs what our site lacks is skipped with its name, and its like is not', ({ save }) => {
  const disabled = (site, expected, more = 'instruction: Do it.') =>
    readTasks(save('case.yaml', `start_url: /${site}/\n${more}\ncriteria:\n  - expected: { ${expected} }`))[0].disabled;
  const vote = 'event_type: answer_action, questionId: "7"';
  expect(disabled('bluebook', 'noteId: note-openclaw-config')).toContain('has no note "note-openclaw-config"');
  expect(disabled('northstar', 'event_type: fit_guide_open')).toContain('no fit guide');
  expect(disabled('northstar', 'event_type: review_helpful')).toContain('reviews drawer');
  expect(disabled('techforum', vote, 'instruction: Upvote what is on agents.\nroutine_file: gone.md')).toContain(
    'no posts about agents',
  );
  expect(disabled('bluebook', 'noteId: note-tart')).toBeUndefined();
  expect(disabled('northstar', 'event_type: click')).toBeUndefined();
  expect(disabled('techforum', vote)).toBeUndefined();
});

test("a routine is found by its path from the root of OpenBrowser's repository", ({ shell }) => {
  mkdirSync(join(shell.folder, 'eval/dataset'), { recursive: true });
  writeFileSync(join(shell.folder, 'eval/steps.md'), '# Steps');
  expect(reader(shell)(`${CASE}routine_file: eval/steps.md`, 'eval/dataset/case.yaml').instruction).toBe('# Steps');
});

test("each matcher follows OpenBrowser's rule", () => {
  const input = {
    eventType: 'input',
    page: '/a/',
    elementId: 'chat-input',
    elementClass: 'Big box',
    value: 'Hello',
    valueLength: 5,
    questionId: '1',
  };
  const events = [
    input,
    { eventType: 'click', page: '/b/', elementId: 'send-btn', inputValue: 'Bye', newCount: 2, oldCount: 1 },
    { eventType: 'upvote_toggle', voted: false },
  ];
  const holds = (matcher) => evidenceFor(matcher, events).length > 0;
  const chat = { event_type: 'count_min', condition: 'chat_interactions', count: 2 };
  const holding = [
    {
      event_type: 'input',
      page_contains: 'a/',
      element_class: 'box',
      element_text: '',
      value_contains: 'HELL',
      value_length_min: 5,
      questionId: '1',
    },
    { value_contains_any: ['no', 'BYE'], check: 'upvote_count_changed' },
    { event_type: 'input', check: 'unknown' },
    chat,
  ];
  const failing = [
    { event_type: 'input', page: '/b/' },
    { element_class: 'big' },
    { value_length_min: 6 },
    { questionId: 1 },
    { missing: null },
    { constructor: 'x' },
    { event_type: 'upvote_toggle', check: 'upvote_count_changed' },
    { ...chat, page: '/a/' },
    { ...chat, condition: 'click' },
  ];
  expect([holding.filter((matcher) => !holds(matcher)), failing.filter(holds)]).toEqual([[], []]);
});

test('an event matches its own fields, and no longer once one is changed', () => {
  const fields = fc.dictionary(
    fc.constantFrom('noteId', 'liked', 'level'),
    fc.oneof(fc.string(), fc.boolean(), fc.nat()),
    { minKeys: 1 },
  );
  const property = fc.property(fields, (event) => {
    const [[key, value]] = Object.entries(event);
    return (
      evidenceFor(event, [event]).length === 1 && evidenceFor({ ...event, [key]: `${value}!` }, [event]).length === 0
    );
  });
  fc.assert(property, { seed: 1 });
});
