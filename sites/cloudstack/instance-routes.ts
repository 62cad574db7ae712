import type { Hono } from 'hono';
import { found, pageOf, refuse, validate, type World } from '../kit/index.ts';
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
import { commandOf, runCommand } from './shell.ts';
import { REGIONS } from './ui/catalogue.ts';

const PAGE_SIZE = 10;

export function instanceRoutes(app: Hono, { state, record, newId }: World<State, Events>): void {
  const instanceWith = (id: string): Instance => found(state.instances, id, 'This instance has been released.');

  app.get('/api/instances', validate('query', InstanceQuery), (c) => {
    const { q, page: wanted, ...exact } = c.req.valid('query');
    const matching = state.instances.filter(
      (instance) =>
        [instance.name, instance.id, instance.privateIp].some((text) => text.includes(q)) &&
        (['region', 'zone', 'status'] as const).every((field) => !exact[field] || instance[field] === exact[field]),
    );
    const { items, total, page, pages } = pageOf(matching, wanted, PAGE_SIZE);
    const rows = items.map(({ restarts: _, diskUsedPercent: __, ...row }) => row);
    record('instances_listed', { ids: rows.map(({ id }) => id) });
    return c.json<InstancePage>({ rows, total, page, pages });
  });

  app.post('/api/instances', validate('json', NewInstance), (c) => {
    const request = c.req.valid('json');
    const { name, region } = request;
    if (state.instances.some((other) => other.name === name && other.region === region))
      refuse(`${region} already has an instance named ${name}.`, 409);
    const id = newId('i');
    const privateIp = `10.${REGIONS.indexOf(region)}.9.${state.instances.length}`;
    state.instances.unshift({
      ...request,
      id,
      privateIp,
      status: 'Running',
      restarts: 0,
      diskUsedPercent: 6,
      locked: false,
    });
    record('instance_created', { id, name });
    return c.json({ id });
  });

  app.post('/api/instances/actions', validate('json', ActionRequest), (c) => {
    const { action, ids } = c.req.valid('json');
    const instances = [...new Set(ids)].map(instanceWith);
    for (const instance of instances) assertAllowed(instance, action);

    for (const instance of instances) {
      if (action === 'release') state.instances = state.instances.filter((other) => other !== instance);
      else if (action === 'restart') instance.restarts++;
      else instance.status = action === 'start' ? 'Running' : 'Stopped';
      record('instance_changed', { id: instance.id, action });
    }
    return c.json({});
  });

  app.post('/api/instances/:id/shell', validate('json', TextRequest), (c) => {
    const instance = instanceWith(c.req.param('id'));
    const { text } = c.req.valid('json');
    if (instance.status !== 'Running') refuse('The connection was refused: this instance is not running.', 409);
    record('command_run', { id: instance.id, command: commandOf(text) });
    return c.json({ output: runCommand(instance, text) });
  });
}

function assertAllowed({ name, locked, status }: Instance, action: InstanceAction): void {
  if (locked)
    refuse(`${name} is locked by your organisation's administrator. Your role cannot change or unlock it.`, 403);
  if (action === 'start' && status === 'Running') refuse(`${name} is already running.`, 409);
  if ((action === 'stop' || action === 'restart') && status === 'Stopped') refuse(`${name} is not running.`, 409);
}
