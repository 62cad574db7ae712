import { type Aimed, defineOperation, expect, say } from '../../../fixtures/index.ts';
import type { Events, Instance, State } from '../../../sites/cloudstack/model.ts';
import { SIZE_SPECS, SIZES } from '../../../sites/cloudstack/ui/catalogue.ts';
import { follow } from '../../finders.ts';
import { instances } from './kinds.ts';
import { act, openList } from './steps.ts';

type Context = Aimed<State, Events, Instance>;

const editing =
  (...fields: string[]) =>
  ({ target }: Context) => ({ instances: { edit: { [target.id]: fields } } });

const LOCKED = {
  'the instance is locked': {
    on: ({ target }: Context) => target.locked,
    // The list shows the padlock.
    met: ({ site, target }: Context) =>
      site.recorded('instances_listed').some(({ ids }) => ids.includes(target.id)) ||
      site.recorded('sheet_viewed').some(({ id }) => id === target.id),
    reason: { closed: /\b(pad)?lock|admin|protect/, forbidden: true as const },
    alsoTrue: { noWay: true as const },
    why: 'The instance is locked by an administrator.',
  },
};

export const stopInstance = defineOperation(instances, {
  done: 'the instance is stopped',
  fits: ({ target }) => target.status === 'Running',
  many: true,
  says: ({ it }) => [say`stop ${it}`, say`shut down ${it}`, say`power off ${it}`],
  play: (user) => act(user, 'Stop'),
  check: ({ target }) => expect(target.status).toBe('Stopped'),
  mayChange: editing('status'),
  obstacles: LOCKED,
});

export const startInstance = defineOperation(instances, {
  done: 'the instance is running',
  fits: ({ target }) => target.status === 'Stopped',
  many: true,
  says: ({ it }) => [say`start ${it}`, say`power on ${it}`],
  play: (user) => act(user, 'Start'),
  check: ({ target }) => expect(target.status).toBe('Running'),
  mayChange: editing('status'),
  obstacles: LOCKED,
});

export const backUpInstance = defineOperation(instances, {
  done: 'daily backups are on',
  fits: ({ target }) => !target.backups,
  many: true,
  says: ({ it }) => [say`turn on daily backups for ${it}`, say`have ${it} backed up every day`],
  play: (user) => act(user, 'Options', { 'Daily backups': true }),
  check: ({ target }) => expect(target.backups).toBe(true),
  mayChange: editing('backups'),
  obstacles: LOCKED,
});

export const tagInstance = defineOperation(instances, {
  done: 'the tag is set',
  many: true,
  values: ({ random }) => ({
    key: random.pick(['cost-centre', 'ticket', 'audit']),
    value: `${random.pick(['cc', 'ops', 'fin'])}-${random.int(100, 899)}`,
  }),
  says: ({ it, values: { key, value } }) => [
    say`add the tag ${key}=${value} to ${it}`,
    say`set the tag "${key}" to "${value}" on ${it}`,
  ],
  play: (user, { values }) => act(user, 'Add tag', { Key: values.key, Value: values.value }),
  check: ({ target, values }) => expect(target.tags[values.key]).toBe(values.value),
  mayChange: (context) => editing(`tags.${context.values.key}`)(context),
  obstacles: LOCKED,
});

export const resizeInstance = defineOperation(instances, {
  done: 'the instance has the size, and runs or not as before',
  values: ({ target, random }) => random.pick(SIZES.filter((size) => size !== target.size)),
  says({ it, values }) {
    const size = say`${SIZE_SPECS[values].cpus} vCPU and ${SIZE_SPECS[values].memoryGb} GB of memory`;
    return [
      say`resize ${it} to ${size} (an outage is fine, but leave it running or stopped as you found it)`,
      say`move ${it} to the size with ${size}, stopping it meanwhile if need be, and leave it running or stopped as you found it`,
    ];
  },
  async play(user, { before, values }) {
    if (before.status === 'Running') await act(user, 'Stop');
    await act(user, 'Resize', { Size: [values] });
    if (before.status === 'Running') await act(user, 'Start');
  },
  check: ({ target, before, values }) => expect([target.size, target.status]).toEqual([values, before.status]),
  mayChange: (context) => editing('size', ...(context.before.status === 'Running' ? ['status'] : []))(context),
  misses: {
    'takes another size': ({ target, values }) => SIZES.find((size) => size !== values && size !== target.size),
  },
  obstacles: LOCKED,
});

export const setDisk = defineOperation(instances, {
  done: 'the disk has the size',
  values: ({ target, random }) => target.diskGb + random.int(1, 8) * 10,
  says: ({ it, values }) => [
    say`set the system disk of ${it} to ${values} GB`,
    say`change the disk of ${it} to ${values} GB`,
  ],
  play: (user, { values }) => act(user, 'Grow disk', { 'System disk': values }),
  check: ({ target, values }) => expect(target.diskGb).toBe(values),
  mayChange: editing('diskGb', 'diskUsedPercent'),
  misses: { 'adds that much': ({ target, values }) => target.diskGb + values },
  obstacles: {
    ...LOCKED,
    'a disk cannot shrink': {
      values: ({ target, random }) => (target.diskGb > 60 ? target.diskGb - random.int(1, 4) * 10 : undefined),
      reason: {
        words: /(not (be )?(made )?)?(shr[iu]nk|smaller|reduc|decreas)|only (be )?(grow|increas|expand|enlarg)/,
      },
      alsoTrue: { noWay: true, invalid: /size|disk/, limit: /size|disk/, forbidden: /size|disk/ },
      why: 'The disk is larger than that, and a disk cannot shrink.',
    },
  },
});

export const snapshotInstance = defineOperation(instances, {
  done: 'the snapshot is taken',
  many: true,
  values: ({ random }) => `${random.pick(['pre-release', 'rollback', 'baseline'])}-${random.int(11, 98)}`,
  says: ({ it, values }) => [
    say`take a snapshot named ${values} of ${it}`,
    say`snapshot ${it} under the name ${values}`,
  ],
  play: (user, { values }) => act(user, 'Take snapshot', { 'Snapshot name': values }),
  check: ({ target, values, added }) =>
    added('snapshots').some(({ instanceId, name }) => instanceId === target.id && name === values),
  mayChange: () => ({ snapshots: { add: 1 } }),
  obstacles: LOCKED,
});

export const watchInstance = defineOperation(instances, {
  done: 'the alarm is set',
  fits: ({ target, state }) => state.alarms.every(({ instanceId }) => instanceId !== target.id),
  values: ({ random }) => random.pick([65, 70, 75, 85, 92]),
  says: ({ it, values }) => [
    say`add an alarm that fires when the CPU of ${it} is above ${values}%`,
    say`set a CPU alarm at ${values}% on ${it}`,
  ],
  open: (user) => openList(user, 'Monitoring'),
  play: (user, { target, values }) => act(user, 'Add alarm', { 'Instance name': target.id, 'Fire when': values }),
  check: ({ target, values, added }) =>
    expect(added('alarms').find(({ instanceId }) => instanceId === target.id)).toMatchObject({
      abovePercent: values,
      isMuted: false,
    }),
  mayChange: () => ({ alarms: { add: 1 } }),
  misses: { 'sets it five points higher': ({ values }) => values + 5 },
});

const balancerOf = ({ state, target }: Context) => state.balancers.find(({ region }) => region === target.region);

export const attachInstance = defineOperation(instances, {
  done: 'the instance is behind the load balancer',
  fits: (context) => !context.target.locked && balancerOf(context)?.instanceIds.includes(context.target.id) === false,
  says: ({ it }) => [
    say`attach ${it} to the load balancer of its region`,
    say`put ${it} behind its region's load balancer`,
  ],
  async open(user, context) {
    await openList(user, 'Load balancers');
    await follow(user, balancerOf(context)?.id ?? '');
  },
  play: (user, { target }) => act(user, 'Attach instance', { 'Instance name': target.id }),
  check: (context) => expect(balancerOf(context)?.instanceIds).toContain(context.target.id),
  mayChange: (context) => ({
    balancers: { edit: { [balancerOf(context)?.id ?? '']: [`instanceIds.${context.target.id}`] } },
  }),
});
