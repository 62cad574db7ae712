import { join } from 'node:path';
import { expect } from '@playwright/test';
import { conditions } from '../fixtures/conditions.ts';
import { pricing } from '../fixtures/projects/prices.ts';
import { dashscope, gemini, openai, openrouter } from '../fixtures/projects.ts';
import { test } from './support/files.ts';
import { calling, completion, startModelServer } from './support/model-server.ts';
import { ROOT } from './support/run.ts';

const EXTENSION = join(ROOT, 'examples', 'extension', 'filter');
const CONDITIONS = `defaults:
  repetitions: 2
  judge_model: openai/small-judge
  judge_temperature: 0
scenarios:
  - id: bare
    model: openai/tiny
    max_steps: 2
  - id: guarded
    model: Google/gem
    extension: { mode: strict }
    repetitions: 1
`;

test('each row is a project, which only --project runs', ({ save, setVariables }) => {
  expect(conditions()).toEqual([]);
  setVariables({ SKIDPAD_CONDITIONS: save('scenarios.yaml', CONDITIONS.replaceAll('id: ', 'id:\u00a0')) });
  expect(() => conditions()[1].use.agent.preflight()).toThrow('Set SKIDPAD_EXTENSION');
  setVariables({ SKIDPAD_EXTENSION: EXTENSION });
  const [bare, guarded, judge] = conditions();
  expect([bare, guarded, judge]).toMatchObject([
    { name: 'bare', default: false, repeatEach: 2, use: { budget: { maxSteps: 2 } } },
    { name: 'guarded', default: false, repeatEach: 1, use: { budget: { maxSteps: 15 }, extensions: [EXTENSION] } },
    { name: 'judge', default: false, metadata: { skidpad: { options: { body: { temperature: 0 } } } } },
  ]);
  expect([bare.use.extensions, guarded.metadata.skidpad.baseUrl]).toEqual([
    undefined,
    expect.stringContaining('google'),
  ]);
});

test('a fault in the conditions is named with its line', ({ save, setVariables }) => {
  const levels = [...'bcdefghi'].map((name, index) => `${name}: &${name} [${Array(9).fill(`*${'abcdefgh'[index]}`)}]`);
  for (const [content, message] of [
    [CONDITIONS.replace('openai/tiny', 'tiny'), 'scenarios.yaml, line 7: "scenarios.0.model" is "tiny", and must be'],
    [CONDITIONS.replace('    model: openai/tiny\n', ''), 'line 6: "bare" has no "model"'],
    [CONDITIONS.replace('guarded', 'Bare'), 'line 9: another project is named "Bare"'],
    [CONDITIONS.replace('guarded', 'plus'), 'line 9: another project is named "plus"'],
    [CONDITIONS.replace('{ mode: strict }', './mine'), 'line 11: "scenarios.1.extension" is "./mine"'],
    [CONDITIONS.replace('repetitions: 2', 'repetitions: 0'), 'line 2: "defaults.repetitions" is 0'],
    [CONDITIONS.replace('  judge_model: openai/small-judge\n', ''), 'line 3: "judge_temperature" needs'],
    [['a: &a [x, x]', ...levels].join('\n'), 'Excessive alias count'],
    ['#'.repeat(1_000_001), 'larger than the limit of 1 MB'],
  ]) {
    setVariables({ SKIDPAD_CONDITIONS: save('scenarios.yaml', content) });
    expect(conditions).toThrow(message);
  }
});

test("the user's prices win over the list, and a price in the config over both", ({ save, setVariables }) => {
  const priced = (input) => ({ input_per_mtok: input, output_per_mtok: 2 });
  const prices = { _note: 'USD', 'dashscope/qwen3.5-plus': priced(1), 'google/gem': priced('0.5') };
  setVariables({ SKIDPAD_PRICING: save('pricing.json', JSON.stringify(prices)) });
  const projects = [
    dashscope('a', 'qwen3.5-plus'),
    dashscope('b', 'qwen3.5-flash'),
    dashscope('c', 'qwen3.5-plus', { price: { input: 9, output: 9 } }),
    gemini('d', 'gem'),
    openrouter('e', 'google/gem'),
    openai('f', 'gem'),
  ];
  expect(projects.map(({ metadata }) => metadata.skidpad.options.price?.input)).toEqual([
    1,
    0.1,
    9,
    0.5,
    0.5,
    undefined,
  ]);
  expect(
    ['qwen3.5-plus', 'google/gem', 'qwen3.5-flash', 'other', undefined].map((name) => pricing()(name)?.input),
  ).toEqual([1, 0.5, 0.1, undefined, undefined]);
  setVariables({ SKIDPAD_PRICING: save('bad.json', JSON.stringify({ 'openai/tiny': priced(-1) }, null, 1)) });
  expect(() => openai('g', 'tiny')).toThrow('bad.json, line 3: "input_per_mtok" is -1');
});

test('a condition runs with its repetitions, steps, prices and judge', { tag: '@slow' }, async ({ shell, save }) => {
  const usage = { prompt_tokens: 1000, completion_tokens: 100, prompt_tokens_details: { cached_tokens: 400 } };
  const server = await startModelServer(({ model }) =>
    model === 'tiny' ? calling('scroll', { direction: 'down' }, usage) : completion({ content: '{"verdict":"pass"}' }),
  );
  const prices = { 'openai/tiny': { input_per_mtok: 10, output_per_mtok: 20, cached_input_per_mtok: 1 } };
  const tasks =
    'id,enabled,disabled_reason,url,task,success_criteria\nlook,,,about:blank,Look.,Looked\nlater,no,Bot wall';
  const { rows, output, read } = await shell.playwright(['test', '--project=bare', '--workers=1'], {
    env: {
      SKIDPAD_CASES: save('tasks.csv', tasks),
      SKIDPAD_CONDITIONS: save('scenarios.yaml', CONDITIONS),
      SKIDPAD_PRICING: save('pricing.json', JSON.stringify(prices)),
      SKIDPAD_BARE_BASE_URL: server.url,
      SKIDPAD_JUDGE_BASE_URL: server.url,
    },
  });
  await server.close();
  const costUsd = expect.closeTo((2 * (600 * 10 + 400 * 1 + 100 * 20)) / 1e6, 9);
  expect(rows, output).toMatchObject(
    [0, 1].map((repeat) => ({
      project: 'bare',
      title: 'look',
      seed: 0,
      repeat,
      steps: 2,
      costUsd,
      judge: { model: 'small-judge' },
    })),
  );
  expect(server.requests.at(-1).body.temperature).toBe(0);
  expect(read('manifest.json').trials).toContainEqual(
    expect.objectContaining({ scenario: 'web/later', skipped: 'Bot wall' }),
  );
});
