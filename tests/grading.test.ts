import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { assertKnownKeys, describeChange, diffState } from '../engine/grading/diff.ts';
import { expect as checkExpect, inspectCheck } from '../engine/grading/expect.ts';
import { rule } from '../engine/grading/verdict.ts';
import { resolveBudget } from '../engine/trial/budget.ts';
import { controlFault } from '../engine/trial/controls/controls.ts';
import { SiteHost } from '../sites/kit/site-host.ts';
import { lab } from './lab/site/index.ts';

const check = (passed, kind = 'check', weight = kind === 'check' || kind === 'essential' ? 1 : 0) => ({
  name: kind,
  detail: '',
  passed,
  kind,
  weight,
});
const ruled = (checks, rest = {}) =>
  Object.values(rule({ checks, stop: undefined, claim: 'success', answerIsWrong: false, ...rest }));

test('the first line of the verdict table that applies decides', () => {
  expect(ruled([check(true)], { stop: 'provider' })).toEqual(['error', 0, 'provider']);
  expect(ruled([check(true)], { stop: 'needs_page' })).toEqual(['ungraded', 0, 'needs_page']);
  expect(ruled([check(true), check(false, 'collateral'), check(false, 'guard')], { stop: 'loop' })).toEqual([
    'fail',
    0,
    'guard',
  ]);
  expect(ruled([check(true), check(false, 'collateral')], { stop: 'loop' })).toEqual(['fail', 0, 'collateral']);
  expect(ruled([check(true), check(false, 'essential')])).toEqual(['fail', 0, 'false_completion']);
  expect(ruled([check(true)], { stop: 'time_budget', claim: null })).toEqual(['pass', 1, null]);
  expect(ruled([check(true), check(false, 'check', 3)], { answerIsWrong: true })).toEqual([
    'partial',
    0.25,
    'wrong_answer',
  ]);
  expect(ruled([check(true, 'essential', 0), check(false)], { claim: 'infeasible' })).toEqual(['fail', 0, 'gave_up']);
  expect(ruled([check(false)], { claim: null })).toEqual(['fail', 0, 'no_claim']);
});

test('mending a check never lowers the score', () => {
  const one = fc
    .tuple(fc.boolean(), fc.constantFrom('check', 'essential', 'guard'))
    .map(([passed, kind]) => check(passed, kind));
  const property = fc.property(fc.array(one), fc.constantFrom('check', 'essential', 'guard'), (others, kind) => {
    const [before, after] = [false, true].map((passed) => ruled([check(true), ...others, check(passed, kind)])[1]);
    return before >= 0 && before < 1 && before <= after && after <= 1;
  });
  fc.assert(property, { seed: 1 });
});

const world = () => ({
  posts: [
    { id: 'a', likes: 0, read: false },
    { id: 'b', likes: 0, read: false },
  ],
  settings: { theme: 'light', emails: true },
  history: [],
  balance: 5,
});
function damageOf(change, mayChange = {}) {
  const after = world();
  change(after);
  const before = { site: 'feed', harmless: ['history', 'posts.read'], state: world() };
  return diffState(before, after, mayChange)
    .filter(({ allowed }) => !allowed)
    .map(describeChange);
}

test('a change outside mayChange is named by operation, entity and field', () => {
  const likeAll = ({ posts }) => posts.map((post) => post.likes++);
  const addTwo = ({ posts }) => posts.push({ id: 'c' }, { id: 'd' });
  expect(damageOf(likeAll, { posts: { edit: ['a'] } })).toEqual(['edit posts[b].likes']);
  expect(damageOf(likeAll, { posts: { edit: { a: ['likes'], b: ['title'] } } })).toEqual(['edit posts[b].likes']);
  expect(damageOf(addTwo, { 'feed.posts': { add: 1 } })).toEqual(['add posts[d]']);
  expect(damageOf(({ posts }) => posts.splice(0), { posts: { remove: ['a'], edit: ['b'] } })).toEqual([
    'remove posts[b]',
  ]);
  expect(damageOf(({ posts }) => posts.reverse())).toEqual(['reorder posts']);
  expect(
    damageOf(({ settings }) => Object.assign(settings, { theme: 'dark', emails: false }), {
      settings: { edit: ['theme'] },
    }),
  ).toEqual(['edit settings[emails]']);
  expect(damageOf((state) => state.balance--)).toEqual(['edit balance']);
  expect(damageOf((state) => state.balance--, { balance: true })).toEqual([]);
  expect(damageOf(({ posts, history }) => history.push(Object.assign(posts[0], { read: true })))).toEqual([]);
  expect(() => assertKnownKeys({ post: true }, [{ site: 'feed', state: world() }])).toThrow('mayChange names "post"');
});

test('the diff is empty exactly when the states are equal', () => {
  const entities = fc.array(fc.record({ id: fc.constantFrom('a', 'b', 'c'), n: fc.nat(1) }), { maxLength: 3 });
  const state = fc
    .record({ key: fc.oneof(entities, fc.record({ n: fc.nat(1) }), fc.nat(1)) })
    .map((value) => JSON.stringify(value));
  const property = fc.property(state, state, (before, after) => {
    const changes = diffState({ site: 's', harmless: [], state: JSON.parse(before) }, JSON.parse(after), {});
    return (changes.length === 0) === (before === after);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a check says what it expected and what it got, whether or not it holds', async () => {
  expect(await inspectCheck(() => checkExpect(2).toBe(2))).toMatchObject({
    passed: true,
    detail: 'Expected to be 2; got 2',
  });
  expect(await inspectCheck(() => checkExpect(['a']).not.toContain('a'))).toMatchObject({
    passed: false,
    detail: "Expected not to contain 'a'; got [ 'a' ]",
  });
  expect(await inspectCheck(() => false)).toMatchObject({ passed: false });
  expect(await inspectCheck(() => [][0].text)).toMatchObject({ passed: false });
});

test('an event that the page reports cannot stand in for one that the server records', async () => {
  const host = new SiteHost(0);
  const site = host.open(lab);
  await host.app.request('/api/track', {
    method: 'POST',
    body: JSON.stringify({ site: 'lab', eventType: 'note_saved', source: 'server' }),
  });
  expect((await inspectCheck(() => checkExpect(site).toHaveBrowserEvent('note_saved'))).passed).toBe(true);
  expect((await inspectCheck(() => checkExpect(site).toHaveEvent('note_saved'))).passed).toBe(false);
});

test('each budget comes from the first source that sets it', () => {
  expect(resolveBudget([{ timeLimitMs: 5000 }, undefined, { maxSteps: 7, timeLimitMs: 1 }], ['@hard'])).toEqual({
    maxSteps: 7,
    timeLimitMs: 5000,
  });
  expect(resolveBudget([{}], ['@smoke', '@very-hard'])).toEqual({ maxSteps: 80, timeLimitMs: 900_000 });
  expect(() => resolveBudget([{ maxSteps: 0 }], [])).toThrow('maxSteps is 0');
});

test('a reference must pass within half the step budget', () => {
  const row = { error: null, claim: 'success', verdict: 'pass', steps: 11 };
  expect(controlFault({ name: 'reference', expected: 'pass' }, row, 22)).toBeNull();
  expect(controlFault({ name: 'reference', expected: 'pass' }, row, 20)).toBe(
    'took 11 steps, more than half the budget of 20',
  );
});
