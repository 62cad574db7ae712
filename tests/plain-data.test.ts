import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@playwright/test';
import { copyOf, isSame } from '../common/plain-data.ts';
import * as sites from '../sites/index.ts';
import { Random } from '../sites/kit/random.ts';
import { seedByCopy } from '../sites/kit/seeding.ts';
import { SiteHost } from '../sites/kit/site-host.ts';

const LEAVES = [0, -0, Number.NaN, '', '0', null, undefined, 1n, new Date(0), new Date(1), new Set([1]), new Set()];

function dataOf(random, depth) {
  const kind = depth === 0 ? 'leaf' : random.pick(['leaf', 'list', 'object']);
  if (kind === 'leaf') return random.pick(LEAVES);
  const keys = random.sample(['0', 'a', '__proto__'], random.int(0, 2));
  const entries = keys.map((key) => [key, dataOf(random, depth - 1)]);
  return kind === 'list' ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

test("copies and comparisons agree with Node's own", () => {
  const random = new Random(1, 'data');
  const values = Array.from({ length: 300 }, () => dataOf(random, 3));
  const copies = values.map((value) => copyOf(value));
  expect(isDeepStrictEqual(copies, structuredClone(values))).toBe(true);
  const pairs = values.flatMap((one) => copies.map((other) => [one, other]));
  expect(pairs.filter(([one, other]) => isSame(one, other) !== isDeepStrictEqual(one, other))).toEqual([]);
});

test('data that holds itself is copied and compared', () => {
  const board = { cards: [] };
  for (let id = 0; id < 50; id++) board.cards.push({ id, board });
  const copy = copyOf(board);
  expect([copy === board, copy.cards[7].board === copy, isSame(board, copy)]).toEqual([false, true, true]);
  copy.cards[49].id = 0;
  expect(isSame(board, copy)).toBe(false);
});

const opened = (seed, definition) => new SiteHost(seed, seedByCopy).open(definition).state;
const siteWith = (seed) => ({ id: 'shop', seed, routes() {} });

for (const site of Object.values(sites)) {
  test(`a copied world of ${site.id} is the one that its seed gives, whatever was done to the last`, () => {
    for (const value of Object.values(opened(3, site))) if (Array.isArray(value)) value.pop();
    expect(JSON.stringify(opened(3, site))).toBe(JSON.stringify(new SiteHost(3).open(site).state));
  });
}

test("a copied world keeps the site's constants and its own user, and is not seeded each time", () => {
  const plan = { name: 'Basic' };
  let seedings = 0;
  const site = siteWith(({ user, seed }) => {
    seedings++;
    return { plan, user, seed };
  });
  const hosts = [5, 5, 5, 5].map((seed) => new SiteHost(seed, seedByCopy));
  for (const host of hosts) {
    const { state } = host.open(site);
    expect([state.plan === plan, state.user === host.setting.user]).toEqual([true, true]);
  }
  expect(seedings).toBe(2);
  expect(opened(6, site).seed).toBe(6);
});

test('a state that no copy can stand for is seeded afresh', () => {
  class Cart {}
  const withClass = siteWith(() => ({ cart: new Cart() }));
  expect(opened(0, withClass).cart).toBeInstanceOf(Cart);
  let count = 0;
  const unsteady = siteWith(() => ({ count: count++ }));
  expect(opened(0, unsteady)).not.toEqual(opened(0, unsteady));
});
