import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { parseYaml } from '../common/files/yaml-file.ts';
import { readText } from '../common/read-text.ts';
import { readCase } from '../engine/formats/openbrowser/case.ts';
import { evidenceFor } from '../engine/formats/openbrowser/matcher.ts';
import { SITES } from '../sites/all.ts';
import { readTasks, test } from './support/files.ts';
import { calling, findRef, observationIn, startModelServer, turnOf } from './support/model-server.ts';

const CASE = `id: open_world
start_url: "http://localhost:16605/gbr/markets.html"
instruction: Open http://localhost:16605/gbr/world.html by its link.
time_limit: 100
cost_limit: 0.07
criteria:
  - points: 3.5
    expected: { event_type: click, element_text: Nowhere }
    alternative: { event_type: click, element_text: Elsewhere }
    alternative: { event_type: page_view, page: /gbr/world.html }
  - points: 0.5
    optional: true
    expected: { event_type: hover }
  - expected: { event_type: scroll }
`;

function reader(shell) {
  return (content, name = 'case.yaml') => {
    const file = join(shell.folder, name);
    writeFileSync(file, content);
    expect(readTasks(file)).toHaveLength(1);
    return readCase(parseYaml(readText(file), file), [], SITES);
  };
}

test('a case passes at 80% of its points, keeps its points, and says how it was graded', async ({ shell }) => {
  const folder = join(shell.folder, 'cases');
  mkdirSync(folder);
  writeFileSync(join(folder, 'a.yaml'), CASE);
  writeFileSync(join(folder, 'harder.YML'), CASE.replace('id: open_world\n', '').replace('3.5', '3.4'));
  const server = await startModelServer((body) =>
    turnOf(body) === 0
      ? calling('click', { target: findRef(observationIn(body), { role: 'link', name: 'World' }) })
      : calling('finish', { status: 'success' }),
  );
  const env = { SKIDPAD_CASES: folder, SKIDPAD_PLUS_BASE_URL: server.url };
  const { rows, output, read } = await shell.playwright(
    ['test', '--project=plus', '--workers=1', '--repeat-each=2', '--grep=open_world|harder'],
    { env },
  );
  await server.close();

  expect(rows.map(({ scenario, seed, verdict }) => `${scenario} ${seed} ${verdict}`).sort(), output).toEqual([
    'gbr/harder 0 partial',
    'gbr/harder 0 partial',
    'gbr/open_world 0 pass',
    'gbr/open_world 0 pass',
  ]);
  const { points, durationMs, ...row } = rows.find(({ verdict }) => verdict === 'pass');
  const [time, cost] = [1 - durationMs / 100_000, 1 - (0.001_28 * 7) / 0.07];
  expect(row).toMatchObject({ title: 'open_world', score: 0.8, reason: null, gradedOn: 'browser' });
  expect(points).toEqual({
    earned: 4,
    max: 5,
    time: expect.closeTo(time, 6),
    cost: expect.closeTo(cost, 6),
    total: expect.closeTo(4 + time + cost, 6),
  });
  const meanTime = rows.reduce((sum, one) => sum + one.points.time, 0) / 4;
  expect(read('leaderboard.json').projects[0].cases.composite).toBeCloseTo((3 * 0.5 + meanTime + cost) / 5, 6);
  expect(server.requests[0].body.messages[1].content).toContain('Open http://gbr.localhost/gbr/world.html');
  expect(observationIn(server.requests[0].body)).toContain('/gbr/markets.html');
  expect(JSON.parse((await shell.skidpad(['list', '--json', 'gbr/harder'], { env })).stdout)).toMatchObject([
    { scenario: 'gbr/harder', site: 'gbr' },
  ]);
});

test('a bad case stops the run before any model is called', async ({ shell }) => {
  const file = join(shell.folder, 'bad.yaml');
  writeFileSync(file, CASE.replace('16605/gbr/markets', '16605/shop/markets'));
  const server = await startModelServer(() => calling('finish', { status: 'success' }));
  const { status, output } = await shell.playwright(['test', '--project=plus'], {
    env: { SKIDPAD_CASES: file, SKIDPAD_PLUS_BASE_URL: server.url },
  });
  await server.close();
  expect([status, server.requests, output]).toEqual([
    1,
    [],
    expect.stringContaining('bad.yaml, line 2: there is no site "shop"'),
  ]);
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

test("each of OpenBrowser's own cases gets full points from a solution played with real input", async ({ shell }) => {
  test.slow();
  const { status, output } = await shell.playwright(['test', '--config=tests/openbrowser', '--workers=1'], {
    env: { SKIDPAD_SCREENSHOTS: 'off' },
  });
  test.skip(/^\s*1 skipped$/m.test(output), 'The outside cases are not here.');
  expect([status, output], output).toEqual([0, expect.stringContaining('18 passed')]);
});
