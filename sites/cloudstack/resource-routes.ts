import type { Hono } from 'hono';
import { z } from 'zod';
import { capitalized, found, refuse, validate, type World } from '../kit/index.ts';
import { DOMAIN } from './estate.ts';
import { assertUnlocked, instanceNamed, labelOf, logActivity } from './fleet.ts';
import type { DnsRecord, Events, Rule, State } from './model.ts';
import {
  AlarmSettings,
  Backend,
  BucketSettings,
  DatabaseSettings,
  NewAlarm,
  NewBucket,
  NewRecord,
  NewRule,
  NewSnapshot,
} from './requests.ts';

const GONE = 'This has already been deleted.';

function checkedRule({ rules }: State, rule: Rule): Rule {
  const keys = ['network', 'protocol', 'port', 'source'] as const;
  if (rules.some((other) => other.id !== rule.id && keys.every((key) => other[key] === rule[key])))
    refuse(`${rule.network} already has this rule.`, 409);
  return rule;
}

function checkedRecord({ records }: State, typed: DnsRecord): DnsRecord {
  const host = typed.host === DOMAIN ? '@' : typed.host.replace(`.${DOMAIN}`, '');
  const value = typed.type === 'CNAME' ? typed.value.toLowerCase().replace(/\.$/, '') : typed.value;
  const { id, type } = typed;
  if (type === 'A' && !z.ipv4().safeParse(value).success) refuse('An A record takes an IPv4 address.');
  if (type === 'CNAME' && !/^([a-z\d-]+\.)+[a-z]{2,}$/.test(value)) refuse('A CNAME record takes a full host name.');
  const siblings = records.filter((other) => other.id !== id && other.host === host);
  if (siblings.some((other) => other.type === type && other.value === value))
    refuse('This record already exists.', 409);
  if (siblings.some((other) => [other.type, type].includes('CNAME')))
    refuse('A host with a CNAME record can have no other record.', 409);
  return { ...typed, host, value };
}

/** Everything but instances. */
export function resourceRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;
  const done = (
    change: Events['resource_changed']['change'],
    key: keyof State,
    { id }: { id: string },
    what: string,
  ): object => {
    record('resource_changed', { key, id, change });
    logActivity(world, `${capitalized(change)} ${what}`);
    return { id };
  };
  const added = <Item>(list: Item[], item: Item): Item => {
    list.push(item);
    return item;
  };
  const removed = <Item extends { id: string }>(list: Item[], id: string): Item => {
    const item = found(list, id, GONE);
    list.splice(list.indexOf(item), 1);
    return item;
  };
  const ruleName = ({ port, network }: Rule): string => `a rule for port ${port} of ${network}`;
  const recordName = ({ type, host }: DnsRecord): string => `the ${type} record ${host}`;

  app.post('/api/snapshots', validate('json', NewSnapshot), (c) => {
    const { name, instance: typed } = c.req.valid('json');
    const instance = instanceNamed(state.instances, typed);
    const { id: instanceId, name: instanceName, region, diskGb } = instance;
    assertUnlocked(instance);
    if (state.snapshots.some((other) => other.instanceId === instanceId && other.name === name))
      refuse(`${instanceName} already has a snapshot named ${name}.`, 409);
    const snapshot = added(state.snapshots, {
      id: newId('snap'),
      name,
      instanceId,
      instanceName,
      region,
      diskGb,
      createdOn: today,
    });
    return c.json(done('created', 'snapshots', snapshot, `the snapshot ${name} of ${labelOf(instance)}`));
  });

  app.post('/api/snapshots/:id/restore', (c) => {
    const snapshot = found(state.snapshots, c.req.param('id'), GONE);
    const instance = found(state.instances, snapshot.instanceId, 'The instance of this snapshot has been released.');
    assertUnlocked(instance);
    if (instance.status === 'Running') refuse(`Stop ${instance.name} before you restore its disk.`, 409);
    instance.restoredFrom = snapshot.id;
    record('snapshot_restored', { id: instance.id, snapshotId: snapshot.id });
    logActivity(world, `Restored ${labelOf(instance)} from ${snapshot.name}`);
    return c.json({});
  });

  app.delete('/api/snapshots/:id', (c) => {
    const snapshot = removed(state.snapshots, c.req.param('id'));
    return c.json(done('deleted', 'snapshots', snapshot, `the snapshot ${snapshot.name} of ${snapshot.instanceName}`));
  });

  app.post('/api/rules', validate('json', NewRule), (c) => {
    const rule = added(state.rules, checkedRule(state, { id: newId('rule'), ...c.req.valid('json') }));
    return c.json(done('created', 'rules', rule, ruleName(rule)));
  });

  app.put('/api/rules/:id', validate('json', NewRule), (c) => {
    const rule = found(state.rules, c.req.param('id'), GONE);
    Object.assign(rule, checkedRule(state, { ...rule, ...c.req.valid('json') }));
    return c.json(done('edited', 'rules', rule, ruleName(rule)));
  });

  app.delete('/api/rules/:id', (c) => {
    const rule = removed(state.rules, c.req.param('id'));
    return c.json(done('deleted', 'rules', rule, ruleName(rule)));
  });

  app.post('/api/records', validate('json', NewRecord), (c) => {
    const entry = added(state.records, checkedRecord(state, { id: newId('record'), ...c.req.valid('json') }));
    return c.json(done('created', 'records', entry, recordName(entry)));
  });

  app.put('/api/records/:id', validate('json', NewRecord), (c) => {
    const entry = found(state.records, c.req.param('id'), GONE);
    Object.assign(entry, checkedRecord(state, { ...entry, ...c.req.valid('json') }));
    return c.json(done('edited', 'records', entry, recordName(entry)));
  });

  app.delete('/api/records/:id', (c) => {
    const entry = removed(state.records, c.req.param('id'));
    return c.json(done('deleted', 'records', entry, recordName(entry)));
  });

  app.post('/api/alarms', validate('json', NewAlarm), (c) => {
    const { instance: typed, ...settings } = c.req.valid('json');
    const instance = instanceNamed(state.instances, typed);
    if (state.alarms.some(({ instanceId }) => instanceId === instance.id))
      refuse(`${instance.name} already has an alarm.`, 409);
    const alarm = added(state.alarms, { id: newId('alarm'), instanceId: instance.id, ...settings });
    return c.json(done('created', 'alarms', alarm, `an alarm on ${labelOf(instance)}`));
  });

  app.put('/api/alarms/:id', validate('json', AlarmSettings), (c) => {
    const alarm = Object.assign(found(state.alarms, c.req.param('id'), GONE), c.req.valid('json'));
    return c.json(done('edited', 'alarms', alarm, `the alarm on ${alarm.instanceId}`));
  });

  app.delete('/api/alarms/:id', (c) => {
    const alarm = removed(state.alarms, c.req.param('id'));
    return c.json(done('deleted', 'alarms', alarm, `the alarm on ${alarm.instanceId}`));
  });

  app.post('/api/buckets', validate('json', NewBucket), (c) => {
    const { name, ...settings } = c.req.valid('json');
    if (state.buckets.some(({ id }) => id === name)) refuse(`There is already a bucket named ${name}.`, 409);
    const bucket = added(state.buckets, { id: name, ...settings, objects: 0, sizeGb: 0 });
    return c.json(done('created', 'buckets', bucket, `the bucket ${name}`));
  });

  app.put('/api/buckets/:id', validate('json', BucketSettings), (c) => {
    const bucket = Object.assign(found(state.buckets, c.req.param('id'), GONE), c.req.valid('json'));
    return c.json(done('edited', 'buckets', bucket, `the bucket ${bucket.id}`));
  });

  app.delete('/api/buckets/:id', (c) => {
    const { id, objects } = found(state.buckets, c.req.param('id'), GONE);
    if (objects > 0) refuse(`${id} is not empty. Your role cannot delete a bucket that holds objects.`, 409);
    return c.json(done('deleted', 'buckets', removed(state.buckets, id), `the bucket ${id}`));
  });

  app.put('/api/databases/:id', validate('json', DatabaseSettings), (c) => {
    const database = Object.assign(found(state.databases, c.req.param('id'), GONE), c.req.valid('json'));
    return c.json(done('edited', 'databases', database, `the database ${database.id}`));
  });

  app.post('/api/balancers/:id/backends', validate('json', Backend), (c) => {
    const balancer = found(state.balancers, c.req.param('id'), GONE);
    const near = state.instances.filter(({ region }) => region === balancer.region);
    const instance = instanceNamed(near, c.req.valid('json').instance, ` in ${balancer.region}`);
    assertUnlocked(instance);
    if (balancer.instanceIds.includes(instance.id)) refuse(`${instance.name} is already attached.`, 409);
    balancer.instanceIds.push(instance.id);
    return c.json(done('edited', 'balancers', balancer, `the load balancer ${balancer.id}`));
  });

  app.delete('/api/balancers/:id/backends/:instanceId', (c) => {
    const balancer = found(state.balancers, c.req.param('id'), GONE);
    const place = balancer.instanceIds.indexOf(c.req.param('instanceId'));
    if (place < 0) refuse('This instance is not attached.', 404);
    balancer.instanceIds.splice(place, 1);
    return c.json(done('edited', 'balancers', balancer, `the load balancer ${balancer.id}`));
  });
}
