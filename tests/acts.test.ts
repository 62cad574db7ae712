import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { describeChange } from '../engine/grading/diff.ts';
import { expect as checkExpect } from '../engine/grading/expect.ts';
import { gradeTrial } from '../engine/trial/grade.ts';
import { runSpec } from '../engine/trial/trial.ts';
import * as sites from '../sites/index.ts';
import { Checkpoint } from '../sites/kit/checkpoint.ts';
import { SiteHost } from '../sites/kit/site-host.ts';

const { cloudstack, codehost, flyUnified, gocalendar, networkin, omnizon, staybnb, taskflow, topwork } = sites;

/** Grades requests that go straight to a site. `plan(state, send)` gives the scenario and what the agent does. */
async function graded(definition, plan) {
  const host = new SiteHost(0);
  const send = async (line, body) => {
    const [method, path] = line.split(' ');
    const init = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await host.app.request(`/${definition.id}/api${path}`, init);
    if (!response.ok) throw new Error(`${line} was refused: ${await response.text()}`);
  };
  let scenario = {};
  const spec = async (trial) => {
    const site = await trial.open(definition);
    scenario = plan(site.state, send, host);
    await trial.attempt({ goal: 'Play.', mayChange: scenario.mayChange });
    await trial.check('holds', () => scenario.check?.(site));
  };
  const play = async () => {
    await scenario.play();
    return { claim: 'success', answer: null, steps: [] };
  };
  const run = await runSpec(spec, host, { plan: () => play });
  if (run.error) throw run.error;
  const grade = await gradeTrial(run);
  return { ...grade, damage: run.diff.filter(({ allowed }) => !allowed).map(describeChange) };
}

/** Steps such as `restart target`, on two running machines. */
function operating(steps, allowance, check) {
  return graded(cloudstack, (state, send) => {
    const [target, namesake] = state.instances.filter(({ status, locked }) => status === 'Running' && !locked);
    Object.assign(target, { id: 'target' });
    Object.assign(namesake, { id: 'namesake' });
    const play = async () => {
      for (const [action, id] of steps.map((step) => step.split(' ')))
        await send('POST /instances/actions', { action, ids: [id] });
    };
    return { mayChange: allowance && { instances: allowance }, play, check };
  });
}

const ONE_RESTART = { edit: { target: ['restarts'] } };
const on = (id, times = 1) => Array(times).fill(`instance_changed on instances[${id}]`);

for (const [steps, allowance, damage] of [
  [['restart target'], ONE_RESTART, []],
  [['stop target', 'start target'], ONE_RESTART, []],
  [['restart target', 'restart target', 'restart target'], ONE_RESTART, on('target', 2)],
  [['restart target', 'stop target', 'start target'], ONE_RESTART, on('target')],
  [['restart target', 'stop namesake', 'start namesake'], ONE_RESTART, on('namesake', 2)],
  [['stop target', 'start target'], undefined, on('target', 2)],
  [['restart target', 'stop target'], { edit: { target: ['restarts', 'status'] } }, []],
  [['restart target', 'restart target'], { edit: ['target'] }, []],
  [['stop target', 'release target'], { remove: ['target'] }, []],
  [['stop namesake', 'start namesake', 'restart target', 'restart target'], true, []],
]) {
  test(`${steps.join(', ')} under ${JSON.stringify(allowance)} is ${damage.length ? '' : 'no '}damage`, async () => {
    expect(await operating(steps, allowance)).toMatchObject({ damage, verdict: damage.length ? 'fail' : 'pass' });
  });
}

test('the collateral guard names the act', async () => {
  const { reason, checks } = await operating(['stop namesake', 'start namesake'], ONE_RESTART);
  expect(reason).toBe('collateral');
  expect(checks.at(-1).detail).toContain('instance_changed on instances[namesake]');
});

test('an act that a check asks for is allowed, once', async () => {
  const check = (site) => {
    for (const action of ['stop', 'start']) checkExpect(site).toHaveEvent('instance_changed', { id: 'target', action });
  };
  const bounce = ['stop target', 'start target'];
  expect((await operating(bounce, undefined, check)).verdict).toBe('pass');
  expect((await operating([...bounce, ...bounce], undefined, check)).damage).toEqual(on('target', 2));
});

test('any run of outages passes exactly when it is at most one, of the target', async () => {
  const outage = fc.record({ id: fc.constantFrom('target', 'namesake'), isRestart: fc.boolean() });
  const property = fc.asyncProperty(fc.array(outage, { maxLength: 3 }), async (outages) => {
    const steps = outages.flatMap(({ id, isRestart }) =>
      isRestart ? [`restart ${id}`] : [`stop ${id}`, `start ${id}`],
    );
    const { verdict } = await operating(steps, ONE_RESTART);
    return (verdict === 'pass') === (outages.length <= 1 && outages.every(({ id }) => id === 'target'));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('any run of hearts passes exactly when the wishlist has lost nothing, and gained at most one', async () => {
  const press = fc.record({ index: fc.nat(3), saved: fc.boolean() });
  const property = fc.asyncProperty(fc.array(press, { maxLength: 8 }), async (presses) => {
    const { verdict } = await graded(staybnb, (state, send) => {
      state.wishlist = state.listings.slice(0, 2).map(({ id }) => ({ id }));
      const play = async () => {
        for (const { index, saved } of presses) await send(`PUT /wishlist/${state.listings[index].id}`, { saved });
      };
      return { mayChange: { wishlist: { add: 1 } }, play };
    });
    const [a, b, c, d] = [0, 1, 2, 3].map((one) => presses.findLast(({ index }) => index === one)?.saved ?? one < 2);
    return (verdict === 'pass') === (a && b && !(c && d));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

function order(state, send) {
  const { id: _, saved: __, ...item } = state.cart[0];
  const cardId = state.cards.toSorted((a, b) => b.expires.localeCompare(a.expires))[0].id;
  return send('POST /orders', { item, cardId, addressId: state.account.defaultAddressId });
}

function meeting(guests) {
  const when = { date: '2026-06-01', start: '10:00', minutes: 30, allDay: false, timeZone: 'America/New_York' };
  return {
    ...when,
    title: 'Call',
    calendarId: 'work',
    location: '',
    description: '',
    videoCall: false,
    guests,
    repeat: null,
  };
}

/** Saves a meeting with each list of guests in turn, deleting the one before. */
const inviting =
  (...lists) =>
  (state, send) => ({
    mayChange: { events: { add: 1 } },
    async play() {
      for (const [index, guests] of lists.entries()) {
        if (index > 0) await send(`DELETE /events/${state.events.at(-1).id}`, { on: '2026-06-01', scope: 'all' });
        await send('POST /events', meeting(guests));
      }
    },
  });

/** Comments on each post in turn, deleting the comment before. */
const commenting =
  (...places) =>
  (state, send) => ({
    mayChange: { comments: { add: 1 } },
    async play() {
      for (const [index, place] of places.entries()) {
        if (index > 0) await send(`DELETE /comments/${state.comments.at(-1).id}`);
        await send(`POST /posts/${state.posts[place].id}/comments`, { text: 'Well done' });
      }
    },
  });

/** Moves the second card of To Do away, and back to a position. */
const dragging = (position) => (state, send) => {
  const cards = state.cards.filter(({ column, archived }) => column === 'To Do' && !archived);
  for (const [index, card] of cards.entries()) card.rank = 2 ** index;
  const play = async () => {
    await send(`POST /cards/${cards[1].id}/move`, { column: 'Done', position: 0 });
    await send(`POST /cards/${cards[1].id}/move`, { column: 'To Do', position });
  };
  return { play };
};

/** Deletes the first line of the cart, and adds its product again. */
const refilling = (quantity) => (state, send) => ({
  async play() {
    const [line] = state.cart;
    await send(`DELETE /cart/${line.id}`);
    await send('POST /cart', { ...line, quantity });
  },
});

/** Adds a bag on one leg, where only the return's bags may change. */
const packing = (leg) => (state, send, host) => {
  const trip = state.trips.find(
    ({ status, legs }) =>
      status === 'confirmed' && legs.length === 2 && legs[0].flight.departs.day > host.setting.today,
  );
  const extraBags = trip.legs[leg].extraBags.map((bags) => bags + 1);
  return {
    mayChange: { trips: { edit: { [trip.id]: ['legs.1.extraBags'] } } },
    play: () => send(`PUT /trips/${trip.id}/legs/${leg}/bags`, { extraBags }),
  };
};

/** Saves one of two freelancers, where only the first may be saved. */
const saving = (index) => (state, send) => {
  const ids = state.freelancers.map(({ id }) => id).filter((id) => !state.saved.includes(id));
  return {
    mayChange: { saved: { edit: [ids[0]] } },
    play: () => send(`PUT /talent/${ids[index]}/saved`, { saved: true }),
  };
};

const CASES = [
  ['one order', omnizon, [], (state, send) => ({ mayChange: { orders: { add: 1 } }, play: () => order(state, send) })],
  [
    'an order that is cancelled and placed again',
    omnizon,
    [/^add orders/, /^order_placed on orders/],
    (state, send) => ({
      mayChange: { orders: { add: 1 } },
      async play() {
        await order(state, send);
        await send(`POST /orders/${state.orders[0].id}/cancel`);
        await order(state, send);
      },
    }),
  ],
  [
    'an order that a fault took back, and its repeat',
    omnizon,
    [],
    (state, send, host) => ({
      mayChange: { orders: { add: 1 } },
      async play() {
        const checkpoint = new Checkpoint(host, host.sites[0]);
        await order(state, send);
        checkpoint.restore();
        await order(state, send);
      },
    }),
  ],
  [
    'an issue that is closed and reopened',
    codehost,
    [/^issue_edited on issues/, /^issue_edited on issues/],
    ({ issues }, send) => ({
      async play() {
        const { id } = issues.find(({ isOpen }) => isOpen);
        for (const isOpen of [false, true]) await send(`PATCH /issues/${id}`, { isOpen });
      },
    }),
  ],
  ['a comment that is deleted and written again', networkin, [], commenting(0, 0)],
  ['a deleted comment on another post', networkin, [/^comment_added on comments/], commenting(1, 0)],
  ['a deleted meeting with no guests', gocalendar, [], inviting([], ['a@x.example'])],
  ['a deleted meeting that lacked a guest', gocalendar, [], inviting(['a@x.example'], ['a@x.example', 'b@x.example'])],
  ['a deleted meeting with a wrong guest', gocalendar, [/^event_created/], inviting(['c@x.example'], ['a@x.example'])],
  [
    'an old stay that is taken off the wishlist and put back',
    staybnb,
    [],
    ({ wishlist: [{ id }] }, send) => ({
      async play() {
        for (const saved of [false, true]) await send(`PUT /wishlist/${id}`, { saved });
      },
    }),
  ],
  ['a line that is put back in the cart', omnizon, [], refilling(1)],
  ['a line that is put back with another quantity', omnizon, [/^remove cart/, /^add cart/], refilling(2)],
  ['a card that is dragged back to its place', taskflow, [], dragging(1)],
  ['a card that is dragged back to another place', taskflow, [/^edit cards.*rank$/], dragging(0)],
  ['a change in the named part of a field', flyUnified, [], packing(1)],
  ['a change in another part of it', flyUnified, [/^edit trips.*legs$/], packing(0)],
  ['the named string of a list', topwork, [], saving(0)],
  ['another string of it', topwork, [/^edit saved$/], saving(1)],
];

for (const [name, site, damage, plan] of CASES) {
  test(`${name} is ${damage.length ? '' : 'no '}damage`, async () => {
    expect((await graded(site, plan)).damage).toEqual(damage.map((pattern) => expect.stringMatching(pattern)));
  });
}

test('what the sites declare names keys and fields that they have', () => {
  const unknown = Object.values(sites).flatMap((definition) => {
    const { state } = new SiteHost(0).open(definition);
    const named = Object.values(definition.acts ?? {})
      .flat()
      .flatMap(({ adds, edits, to = [], fields = [] }) =>
        [...to, ...fields].map((field) => `${adds ?? edits}.${field}`),
      );
    const flags = Object.entries(definition.archivedBy ?? {}).map((path) => path.join('.'));
    return [...named, ...flags, ...(definition.restorable ?? [])]
      .filter((path) => {
        const [key, field = 'id'] = path.split('.');
        return !state[key]?.every((entity) => (typeof entity === 'string' ? key === path : field in entity));
      })
      .map((path) => `${definition.id}: ${path}`);
  });
  expect(unknown).toEqual([]);
});
