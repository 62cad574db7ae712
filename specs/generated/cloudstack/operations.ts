import { type Aimed, defineCreation, defineOperation, expect, say } from '../../../fixtures/index.ts';
import { instanceWith } from '../../../sites/cloudstack/fleet.ts';
import { cloudstack } from '../../../sites/cloudstack/index.ts';
import type { DnsRecord, Events, Rule, State } from '../../../sites/cloudstack/model.ts';
import { BUCKET_CLASSES, NETWORKS, PROTOCOLS } from '../../../sites/cloudstack/requests.ts';
import type { Random } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { buckets, fullName, records, rules, snapshots } from './kinds.ts';
import { act, openList, rowWith } from './steps.ts';

const range = (random: Random): string => `172.${random.int(16, 31)}.${random.int(1, 250)}.0/24`;
const address = (random: Random): string => `192.0.2.${random.int(2, 250)}`;
const ruleCells = ({ network, port, source }: Rule) => [network, port, source];
const recordCells = (entry: DnsRecord) => [fullName(entry), entry.type];
/** By what it says, and not by its id, since deleting one and adding it again is as good as editing it. */
const recordLike = ({ state, before }: Aimed<State, Events, DnsRecord>) =>
  state.records.find(({ host, type }) => host === before.host && type === before.type);

export const deleteRule = defineOperation(rules, {
  done: 'the rule is deleted',
  many: true,
  says: ({ it }) => [say`delete ${it}`, say`remove ${it}`],
  play: (user, { before }) => act(user, button(rowWith(user, ...ruleCells(before)), 'Delete')),
  check: ({ state, before }) => expect(state.rules.map(ruleCells)).not.toContainEqual(ruleCells(before)),
  mayChange: ({ target }) => ({ rules: { remove: [target.id] } }),
});

export const narrowRule = defineOperation(rules, {
  done: 'the rule has the new source',
  values: ({ random }) => range(random),
  says: ({ it, values }) => [
    say`change the source of ${it} to ${values}`,
    say`edit ${it} so that it lets in ${values} alone`,
  ],
  play: (user, { before, values }) =>
    act(user, button(rowWith(user, ...ruleCells(before)), 'Edit'), { Source: values }),
  check: ({ state, before, values }) =>
    expect(state.rules.map(ruleCells)).toContainEqual(ruleCells({ ...before, source: values })),
  // Its description may be brought up to date with it.
  mayChange: ({ target }) => ({ rules: { edit: { [target.id]: ['source', 'description'] } } }),
  misses: { 'makes the range too wide': ({ values }) => values.replace('/24', '/16') },
  waive: { 'change PUT /api/rules/:id description': 'The description may be reworded for the new source.' },
});

export const addRule = defineCreation(cloudstack, {
  done: 'the rule is added',
  values: ({ random }) => ({
    network: random.pick(NETWORKS),
    protocol: random.pick(PROTOCOLS),
    port: random.pick([53, 123, 514, 1194, 8125, 8443]),
    source: range(random),
  }),
  says: ({ values: { network, protocol, port, source } }) => [
    say`add a firewall rule that lets ${source} reach ${protocol} port ${port} on ${network}`,
    say`open ${protocol} port ${port} of the network ${network} to ${source}`,
  ],
  async play(user, { values: { network, protocol, port, source } }) {
    await openList(user, 'Firewall');
    await act(user, 'Add rule', { Network: [network], Protocol: [protocol], Port: port, Source: source });
  },
  check: ({ values, added }) => expect(added('rules')).toContainEqual(expect.objectContaining(values)),
  mayChange: () => ({ rules: { add: 1 } }),
  misses: { 'opens it to everyone': ({ values }) => ({ ...values, source: '0.0.0.0/0' }) },
});

export const repointRecord = defineOperation(records, {
  done: 'the record has the new address',
  fits: ({ target }) => target.type === 'A',
  values: ({ random }) => address(random),
  says: ({ it, values }) => [say`change the address in ${it} to ${values}`, say`give ${it} the new value ${values}`],
  play: (user, { before, values }) =>
    act(user, button(rowWith(user, ...recordCells(before)), 'Edit'), { Value: values }),
  check: (context) => expect(recordLike(context)?.value).toBe(context.values),
  mayChange: ({ target }) => ({ records: { edit: { [target.id]: ['value'] } } }),
});

export const addRecord = defineCreation(cloudstack, {
  done: 'the record is added',
  values: ({ random }) => ({
    host: random.pick(['status', 'docs', 'partners', 'careers', 'vpn', 'beta']),
    value: address(random),
    minutes: random.pick([2, 5, 10, 15, 30]),
  }),
  says: ({ values }) => [
    say`add an A record that points ${fullName(values)} to ${values.value}, with a TTL of ${values.minutes} minutes`,
    say`make ${fullName(values)} resolve to ${values.value} with a new DNS record whose TTL is ${values.minutes} minutes`,
  ],
  async play(user, { values }) {
    await openList(user, 'DNS records');
    await act(user, 'Add record', { Host: values.host, Value: values.value, TTL: values.minutes * 60 });
  },
  check: ({ values: { host, value, minutes }, added }) =>
    expect(added('records')).toContainEqual(expect.objectContaining({ host, value, type: 'A', ttl: minutes * 60 })),
  mayChange: () => ({ records: { add: 1 } }),
  misses: { 'keeps the TTL that is offered': ({ values }) => ({ ...values, minutes: 60 }) },
});

export const deleteSnapshot = defineOperation(snapshots, {
  done: 'the snapshot is deleted',
  says: ({ it }) => [say`delete ${it}`, say`get rid of ${it}`],
  play: (user, { target }) => act(user, button(rowWith(user, target.name), 'Delete')),
  check: ({ state, target }) => state.snapshots.every(({ id }) => id !== target.id),
  mayChange: ({ target }) => ({ snapshots: { remove: [target.id] } }),
  uses: ({ target }) => [`cloudstack ${target.instanceId}`],
});

export const restoreSnapshot = defineOperation(snapshots, {
  done: 'the disk is restored',
  fits({ state, target }) {
    const { status, locked } = instanceWith(state, target.instanceId);
    return status === 'Stopped' && !locked;
  },
  says: ({ it }) => [say`restore ${it}`, say`roll the disk back to ${it}`],
  play: (user, { target }) => act(user, button(rowWith(user, target.name), 'Restore')),
  check: ({ state, target }) => expect(instanceWith(state, target.instanceId).restoredFrom).toBe(target.id),
  mayChange: ({ target }) => ({ instances: { edit: { [target.instanceId]: ['restoredFrom'] } } }),
  uses: ({ target }) => [`cloudstack ${target.instanceId}`],
});

export const closeBucket = defineOperation(buckets, {
  done: 'the bucket is private',
  fits: ({ target }) => target.isPublic,
  many: true,
  says: ({ it }) => [say`make ${it} private`, say`turn off public access to ${it}`],
  play: (user, { target }) => act(user, button(rowWith(user, target.id), 'Edit'), { 'Public access': true }),
  check: ({ target }) => expect(target.isPublic).toBe(false),
  mayChange: ({ target }) => ({ buckets: { edit: { [target.id]: ['isPublic'] } } }),
});

export const reclassBucket = defineOperation(buckets, {
  done: 'the bucket has the class',
  values: ({ target, random }) => random.pick(BUCKET_CLASSES.filter((name) => name !== target.storageClass)),
  says: ({ it, values }) => [
    say`move ${it} to the ${values} class`,
    say`change the storage class of ${it} to ${values}`,
  ],
  play: (user, { target, values }) => act(user, button(rowWith(user, target.id), 'Edit'), { Class: [values] }),
  check: ({ target, values }) => expect(target.storageClass).toBe(values),
  mayChange: ({ target }) => ({ buckets: { edit: { [target.id]: ['storageClass'] } } }),
});

export const deleteBucket = defineOperation(buckets, {
  done: 'the bucket is deleted',
  says: ({ it }) => [say`delete ${it}`, say`remove ${it}`],
  play: (user, { target }) => act(user, button(rowWith(user, target.id), 'Delete')),
  check: ({ state, target }) => state.buckets.every(({ id }) => id !== target.id),
  mayChange: ({ target }) => ({ buckets: { remove: [target.id] } }),
  obstacles: {
    'the bucket holds objects': {
      on: ({ target }) => target.objects > 0,
      reason: { words: /not empty|non-?empty|(holds|has|contains?) .*(objects|files|data)/ },
      alsoTrue: { forbidden: true, noWay: true },
      why: 'The bucket is not empty, and one that holds objects cannot be deleted.',
    },
  },
});
