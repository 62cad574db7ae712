import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { isSetting, loadDotEnv, parseDotEnv } from '../store/dot-env.ts';
import { test } from './support/files.ts';
import { ROOT } from './support/run.ts';

const KEY = 'sk-4f9a27c1';

test('.env is read as people save it, and a variable that is set wins', ({ save, setVariables }) => {
  const text = '\ufeffPROBE_A=one\r\n# My keys\r\n\r\nexport PROBE_B = "two words" # note\r\nPROBE_SET=file\r\n';
  setVariables({ PROBE_SET: 'shell' });
  for (const encoding of ['utf8', 'utf16le']) {
    loadDotEnv(save('.env', Buffer.from(text, encoding)));
    expect([process.env.PROBE_A, process.env.PROBE_B, process.env.PROBE_SET]).toEqual(['one', 'two words', 'shell']);
    for (const name of ['PROBE_A', 'PROBE_B']) delete process.env[name];
  }
});

test('any value in quotes comes back, over several lines too', () => {
  const value = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '=', '#', ':', 'SKIDPAD_X', '`') });
  const property = fc.property(fc.array(value), fc.constantFrom('"', "'"), (values, quote) => {
    const text = values.map((one, index) => `# it's A="\nV${index}=${quote}${one}${quote} # note\n`).join('');
    expect([...parseDotEnv(text, '.env').values()]).toEqual(values);
  });
  fc.assert(property, { seed: 1 });
});

test('a line that would set nothing is named, and never quoted', () => {
  for (const [line, message] of [
    ['SKIDPAD_RUN_COST_CAP: 5', 'this is not an assignment. Write it as SKIDPAD_RUN_COST_CAP=value'],
    [`OPENAI_API_KEY ${KEY}`, 'this is not an assignment'],
    [KEY, 'this is not an assignment'],
    [`OPENAI_API_KEY="${KEY}\nSKIDPAD_RUN_COST_CAP=5\nB="b"`, 'a quote opens'],
    ['SKIDPAD_RUN_COSTCAP=5', 'SKIDPAD_RUN_COSTCAP is not a setting. Did you mean SKIDPAD_RUN_COST_CAP?'],
    ['SKIDPAD_COST_CAP=5', 'SKIDPAD_COST_CAP is not a setting. Did you mean SKIDPAD_RUN_COST_CAP?'],
    ['SKIPAD_SEED=5', 'SKIPAD_SEED is not a setting. Did you mean SKIDPAD_SEED?'],
    ['skidpad_seed=5', 'skidpad_seed is not a setting. Did you mean SKIDPAD_SEED?'],
    [`SKIDPAD_PLUS_APIKEY=${KEY}`, 'SKIDPAD_PLUS_APIKEY is not a setting. Did you mean SKIDPAD_PLUS_API_KEY?'],
    ['SKIDPAD_GPT_5_4_MODLE=a', 'SKIDPAD_GPT_5_4_MODLE is not a setting. Did you mean SKIDPAD_GPT_5_4_MODEL?'],
    ['SKIDPAD_WHATEVER=a', 'SKIDPAD_WHATEVER is not a setting. A variable of your own needs'],
    [`SKIDPAD_PLUS_API_KEY${KEY}==`, 'this is not a setting'],
  ]) {
    const parse = () => parseDotEnv(`A="1\n2"\n${line}\n`, '.env');
    expect.soft(parse).toThrow(`.env, line 3: ${message}`);
    expect.soft(parse).not.toThrow(KEY);
  }
});

test('.env takes every setting that the docs name', () => {
  const pages = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
  const files = ['README.md', '.env.example', ...pages.map((name) => join('docs', name))];
  const names = files.flatMap((file) => readFileSync(join(ROOT, file), 'utf8').match(/SKIDPAD_\w*[A-Z]\b/g) ?? []);
  expect(names).toContain('SKIDPAD_RUN_COST_CAP');
  expect([...new Set(names)].filter((name) => !isSetting(name))).toEqual([]);
});
