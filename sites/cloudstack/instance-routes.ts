import type { Hono } from 'hono';
import type { z } from 'zod';
import { pageOf, refuse, validate, type World } from '../kit/index.ts';
import {
  assertNameIsFree,
  assertUnlocked,
  instanceWith,
  labelOf,
  logActivity,
  monthlyUsd,
  mountWarning,
  searchFor,
} from './fleet.ts';
import {
  ActionRequest,
  type Events,
  type Instance,
  type InstanceAction,
  type InstancePage,
  InstanceQuery,
  NewInstance,
  type State,
  TextRequest,
} from './model.ts';
import { InstanceEdit, Tag } from './requests.ts';
import { commandOf, runCommand } from './shell.ts';
import { REGIONS } from './ui/catalogue.ts';

const PAGE_SIZE = 10;
const MAX_INSTANCES = 240;
const MAX_TAGS = 10;
const DONE = { start: 'Started', stop: 'Stopped', restart: 'Restarted', release: 'Released' };
const ORDERS = new Map<string, (a: Instance, b: Instance) => number>([
  ['Name', (a, b) => a.name.localeCompare(b.name)],
  ['Newest', (a, b) => b.createdOn.localeCompare(a.createdOn)],
  ['Largest disk', (a, b) => b.diskGb - a.diskGb],
]);

export function instanceRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;
  const matching = (query: z.infer<typeof InstanceQuery>): Instance[] =>
    state.instances
      .filter(searchFor(query.q))
      .filter((instance) =>
        (['region', 'zone', 'status'] as const).every((field) => !query[field] || instance[field] === query[field]),
      )
      .sort(ORDERS.get(query.sort) ?? (() => 0));
  const editable = (id: string): Instance => {
    const instance = instanceWith(state, id);
    assertUnlocked(instance);
    return instance;
  };
  const edited = (instance: Instance, what: string): object => {
    record('instance_edited', { id: instance.id });
    logActivity(world, `${what} ${labelOf(instance)}`);
    return {};
  };

  app.get('/api/instances', validate('query', InstanceQuery), (c) => {
    const query = c.req.valid('query');
    const { items, total, page, pages } = pageOf(matching(query), query.page, PAGE_SIZE);
    const rows = items.map(({ id, name, status, region, zone, size, diskGb, image, privateIp, locked }) => ({
      id,
      name,
      status,
      region,
      zone,
      size,
      diskGb,
      image,
      privateIp,
      locked,
      warning: mountWarning(state, { id, name }),
    }));
    record('instances_listed', { ids: rows.map(({ id }) => id) });
    return c.json<InstancePage>({ rows, total, page, pages });
  });

  // No field can hold a comma or a quote, or start a formula.
  app.get('/instances.csv', validate('query', InstanceQuery), (c) => {
    const fields = ['id', 'name', 'status', 'region', 'zone', 'size', 'image', 'diskGb', 'privateIp'] as const;
    const lines = matching(c.req.valid('query')).map((instance) => [
      ...fields.map((field) => instance[field]),
      monthlyUsd(instance),
    ]);
    record('instances_exported', { count: lines.length });
    return c.body([[...fields, 'monthlyUsd'], ...lines].map((line) => `${line.join()}\r\n`).join(''), 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename="instances.csv"',
    });
  });

  app.post('/api/instances', validate('json', NewInstance), (c) => {
    const request = c.req.valid('json');
    const { name, region } = request;
    assertNameIsFree(state, request);
    if (state.instances.length >= MAX_INSTANCES) refuse(`Your quota is ${MAX_INSTANCES} instances.`, 409);
    const id = newId('i');
    const subnet = `10.${REGIONS.indexOf(region)}.9`;
    let host = 10;
    while (state.instances.some(({ privateIp }) => privateIp === `${subnet}.${host}`)) host++;
    state.instances.unshift({
      ...request,
      id,
      privateIp: `${subnet}.${host}`,
      status: 'Running',
      restarts: 0,
      diskUsedPercent: 6,
      locked: false,
      tags: {},
      cpuPercent: 0,
      createdOn: today,
      restoredFrom: null,
    });
    record('instance_created', { id, name });
    logActivity(world, `Created ${name} in ${region}`);
    return c.json({ id });
  });

  app.post('/api/instances/actions', validate('json', ActionRequest), (c) => {
    const { action, ids } = c.req.valid('json');
    const instances = [...new Set(ids)].map(editable);
    for (const instance of instances) assertAllowed(state, instance, action);

    for (const instance of instances) {
      if (action === 'release') state.instances = state.instances.filter((other) => other !== instance);
      else if (action === 'restart') instance.restarts++;
      else instance.status = action === 'start' ? 'Running' : 'Stopped';
      record('instance_changed', { id: instance.id, action });
      logActivity(world, `${DONE[action]} ${labelOf(instance)}`);
    }
    return c.json({});
  });

  app.patch('/api/instances/:id', validate('json', InstanceEdit), (c) => {
    const instance = editable(c.req.param('id'));
    const next = { ...instance, ...c.req.valid('json') };
    assertNameIsFree(state, next, instance);
    if (next.size !== instance.size && instance.status === 'Running')
      refuse(`Stop ${instance.name} before you resize it.`, 409);
    if (next.diskGb < instance.diskGb) refuse('A disk can grow, but not shrink.', 409);
    const diskUsedPercent = Math.max(1, Math.round((instance.diskUsedPercent * instance.diskGb) / next.diskGb));
    const movesTo = next.size === instance.size ? undefined : instance.ipAfterResize;
    Object.assign(instance, next, { diskUsedPercent });
    if (movesTo) {
      instance.privateIp = movesTo;
      delete instance.ipAfterResize;
    }
    return c.json(edited(instance, 'Changed the settings of'));
  });

  app.put('/api/instances/:id/tags', validate('json', Tag), (c) => {
    const [instance, { key, value }] = [editable(c.req.param('id')), c.req.valid('json')];
    const tags = { ...instance.tags, [key]: value };
    if (Object.keys(tags).length > MAX_TAGS) refuse(`An instance may have ${MAX_TAGS} tags.`, 409);
    instance.tags = tags;
    return c.json(edited(instance, `Set the tag ${key} on`));
  });

  app.delete('/api/instances/:id/tags/:key', (c) => {
    const [instance, key] = [editable(c.req.param('id')), c.req.param('key')];
    if (!Object.hasOwn(instance.tags, key)) refuse('This tag has already been removed.', 404);
    delete instance.tags[key];
    return c.json(edited(instance, `Removed the tag ${key} from`));
  });

  app.post('/api/instances/:id/shell', validate('json', TextRequest), (c) => {
    const instance = instanceWith(state, c.req.param('id'));
    const { text } = c.req.valid('json');
    if (instance.status !== 'Running') refuse('The connection was refused: this instance is not running.', 409);
    record('command_run', { id: instance.id, command: commandOf(text) });
    return c.json({ output: runCommand(instance, text) });
  });
}

function assertAllowed({ balancers, alarms }: State, { id, name, status }: Instance, action: InstanceAction): void {
  const balancer = balancers.find(({ instanceIds }) => instanceIds.includes(id));
  if (action === 'release' && balancer) refuse(`Detach ${name} from the load balancer ${balancer.id} first.`, 409);
  if (action === 'release' && alarms.some(({ instanceId }) => instanceId === id))
    refuse(`Delete the alarm on ${name} first.`, 409);
  if (action === 'start' && status === 'Running') refuse(`${name} is already running.`, 409);
  if ((action === 'stop' || action === 'restart') && status === 'Stopped') refuse(`${name} is not running.`, 409);
}
