import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { inBids, refOf } from '../engine/agents/step/bids.ts';
import { parseCalls } from '../engine/agents/step/syntax.ts';
import { moveOf } from '../engine/agents/step/vocabulary.ts';
import { PYTHON } from './support/run.ts';

const SEED = { seed: 1, numRuns: 300 };
const read = (text) => parseCalls(text).map(({ name, positional, named }) => [name, positional, [...named]]);
const move = (text) => moveOf(parseCalls(text)[0]);

const pieces = [...'\'"\\#()[]{},=:\n r1.', '"""', 'click(', 'None', '\\x', '\\U'];
const awkward = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));
const text = fc.oneof(awkward, fc.string({ unit: 'binary' }));
const { literal } = fc.letrec((tie) => ({
  literal: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
    fc.constantFrom(true, false, null),
    fc.array(tie('literal'), { maxLength: 3 }),
    fc.dictionary(text, tie('literal'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

test('whatever Python writes for a value is read back as that value', () => {
  const values = fc.sample(literal, SEED);
  const script = 'import json, sys; print(json.dumps([repr(v) for v in json.load(sys.stdin.buffer)]))';
  const written = JSON.parse(execFileSync(PYTHON, ['-c', script], { input: JSON.stringify(values) }));
  for (const [index, value] of values.entries())
    expect(read(`f(${written[index]}, key=${written[index]},)`)).toEqual([['f', [value], [['key', value]]]]);
});

test('calls keep their order among prose and comments, and a call inside a string is text', () => {
  const between = fc.constantFrom('\n', ' ', '; ', "\nNow I'll use click(bid):\n```python\n", ' # click("0")\n');
  fc.assert(
    fc.property(fc.array(fc.tuple(between, text)), (parts) => {
      const written = parts.map(([gap, value]) => `${gap}fill(${JSON.stringify(value)})`).join('');
      expect(read(written)).toEqual(parts.map(([, value]) => ['fill', [value], []]));
    }),
    SEED,
  );
});

test('no text makes the parser throw or stall', () => {
  fc.assert(
    fc.property(text, (written) => void parseCalls(`f(${written}`)),
    { ...SEED, numRuns: 3000 },
  );
  const startedAt = performance.now();
  for (const unit of ['[', 'a(', 'a("', '"""\\', ' ', '#\n', '1', 'a', 'a({"a":'])
    expect(parseCalls(`f(${unit.repeat(100_000 / unit.length)}`)).toEqual([]);
  expect(performance.now() - startedAt).toBeLessThan(10_000);
});

test('an argument that is not a literal makes no call', () => {
  for (const argument of ['x', '1 + 1', 'process.exit', '`1`', 'f"{x}"', '"a" * 3', 'a=1, 2', 'a=1, a=2', '"open'])
    expect(read(`click(${argument})`), argument).toEqual([]);
});

test("Python's other spellings are read", () => {
  expect(read(String.raw`f(r'\n', '\101\d', (1, 2), -.5e1)`)[0][1]).toEqual(['\\n', 'A\\d', [1, 2], -5]);
  expect(read('f( # why\n """two\n"lines" """ )')[0][1]).toEqual(['two\n"lines" ']);
});

test('arguments bind by position or name, and misfits are refused', () => {
  expect(move('click(12, modifiers=["Shift"])').args).toEqual({
    target: 'h12',
    count: 1,
    button: 'left',
    modifiers: ['Shift'],
  });
  expect(move('fill(value="x", bid="a3")').args).toEqual({ target: 'f1h3', text: 'x' });
  expect(move('press("Enter")').args).toEqual({ key: 'Enter' });
  expect(() => move('hover("1", "2")')).toThrow('Too many arguments for hover(bid)');
  expect(() => move('hover("1", bid="2")')).toThrow('Too many arguments');
  expect(() => move('fill("1")')).toThrow('expected a string');
  expect(() => move('click("1", force=True)')).toThrow('force');
  expect(() => move('click("#save")')).toThrow('is not a bid');
  expect(() => move('constructor()')).toThrow('There is no action');
});

test('a bid and its ref name each other', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[a-z]{0,3}[1-9]\d{0,4}$/),
      (bid) => inBids(`Ref ${refOf(bid)}`) === `Element ${bid}`,
    ),
    SEED,
  );
});
