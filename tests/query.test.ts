import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { HTTPException } from 'hono/http-exception';
import { parseQuery } from '../sites/kit/index.ts';

const NOTES = [
  { id: 1, by: 'ann', text: 'red fox at 10:30' },
  { id: 2, by: 'bo', text: 'red hen' },
  { id: 3, by: 'cy', text: 're fox red https://a.example' },
];
const vocabulary = {
  text: (value) => (note) => note.text.includes(value),
  operators: { by: (value) => (note) => note.by === value },
};
const found = (query, more = {}) =>
  NOTES.filter(parseQuery(query, { ...vocabulary, ...more }).matches).map(({ id }) => id);

test('a query finds what its words, operators and brackets say', () => {
  const expected = {
    '': [1, 2, 3],
    'red fox': [1, 3],
    '"red fox"': [1],
    '“red fox': [1],
    'red AND -fox': [2],
    'NOT (fox by:ann)': [2, 3],
    'BY:Ann OR by: bo': [1, 2],
    '{hen by:cy}': [2, 3],
    '-by:(ann OR bo)': [3],
    'by:{ann cy} fox)': [1, 3],
    'fox by:ann OR by:bo': [1],
    'Re: fox': [1, 3],
    '10:30': [1],
    'https://a.example': [3],
  };
  expect(Object.fromEntries(Object.keys(expected).map((query) => [query, found(query)]))).toEqual(expected);
  expect(found('fox by:ann OR by:bo', { orBindsLast: true })).toEqual([1, 2]);
  expect(parseQuery('-(by:ann -Fox)', vocabulary).terms).toEqual([
    { name: 'by', value: 'ann', isNegated: true },
    { name: '', value: 'fox', isNegated: false },
  ]);
});

test('a query that cannot be read is refused with the reason', () => {
  expect(() => found('size:3')).toThrow(/does not support “size:”.* by:/);
  expect(() => found('constructor:3')).toThrow('does not support');
  expect(() => found('by:')).toThrow('Put a value after');
  expect(() => found('fox OR')).toThrow('OR needs a term on each side');
  expect(() => found('('.repeat(50))).toThrow('20 levels');
  expect(() => found('a'.repeat(1001))).toThrow('1000 characters');
});

test('any query is read or refused, and its negation finds the rest', () => {
  const pieces = fc.constantFrom(...'( ) { } - " OR AND NOT by: x: ann fox red'.split(' '), ' ', ' ');
  const readOrRefused = fc.property(fc.array(pieces, { maxLength: 14 }), (parts) => {
    try {
      found(parts.join(''));
    } catch (error) {
      return error instanceof HTTPException;
    }
  });
  const { query } = fc.letrec((tie) => ({
    query: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('fox', 'hen', 'by:ann', '-by:cy', '"red fox"'),
      fc.tuple(tie('query'), fc.constantFrom(' ', ' OR ', ' AND '), tie('query')).map((parts) => `(${parts.join('')})`),
    ),
  }));
  const negation = fc.property(query, (text) => [...found(text), ...found(`-(${text})`)].sort().join() === '1,2,3');
  fc.assert(readOrRefused, { seed: 1, numRuns: 500 });
  fc.assert(negation, { seed: 1 });
});
