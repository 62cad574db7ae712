import { expect } from '../../../fixtures/index.ts';
import type { Instance, State } from '../../../sites/cloudstack/model.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { act, factOf } from '../../generated/cloudstack/steps.ts';
import type { CloudConsole } from '../cloud/console.ts';
import type { Planted } from './fleet.ts';
import { addressOf, missingOpenings } from './service.ts';

/** Gives one machine all the service's traffic. It joins a balancer before any other leaves. */
async function sendTraffic(cloud: CloudConsole, state: State, service: Planted, to: Instance): Promise<void> {
  const { user } = cloud;
  for (const balancer of service.balancers) {
    if (!balancer.instanceIds.includes(to.id)) await cloud.attach(balancer, to.id);
    for (const id of balancer.instanceIds.filter((one) => one !== to.id)) await cloud.detach(balancer, id);
  }
  for (const { host, isPublic } of service.hosts) {
    const record = required(
      state.records.find((one) => one.host === host),
      `a record for ${host}`,
    );
    const address = addressOf(to, isPublic);
    if (record.value !== address) await act(user, button(await cloud.record(record), 'Edit'), { Value: address });
  }
}

/** Makes the new machine like the old one, and leaves it running. */
async function rebuild(cloud: CloudConsole, state: State, service: Planted): Promise<void> {
  const { old, next } = service;
  if (next.size !== old.size) {
    if (next.status === 'Running') {
      await sendTraffic(cloud, state, service, old);
      await cloud.change(next, 'Stop');
    }
    await cloud.change(next, 'Resize', { Size: [old.size] });
    await cloud.change(next, 'Start');
  }
  if (next.publicIp !== old.publicIp) await cloud.change(next, 'Options', { 'Public IP': true });
  for (const [key, value] of Object.entries(old.tags))
    if (next.tags[key] !== value) await cloud.change(next, 'Add tag', { Key: key, Value: value });
}

/** Does whatever the runbook still wants for a service, in a safe order. */
export async function finishMove(cloud: CloudConsole, state: State, service: Planted): Promise<void> {
  const { user } = cloud;
  const { old, next, rule, alarm, alarmPercent, lodger } = service;
  await rebuild(cloud, state, service);
  await cloud.visit('instance', { id: next.id });
  const address = await factOf(user, 'Private IP');
  expect(await factOf(user, 'Size')).toContain(old.size);
  if (missingOpenings(state, service, next).length > 0)
    await act(user, button(await cloud.rule(rule), 'Edit'), { Source: address });
  if (alarm?.isMuted) await act(user, button(await cloud.alarm(next), 'Edit'), { Muted: true });
  if (!alarm) {
    expect(await (await cloud.alarm(old)).text()).toContain(`${alarmPercent}%`);
    await act(user, 'Add alarm', { 'Instance name': next.id, 'Fire when': alarmPercent });
  }
  await sendTraffic(cloud, state, service, next);
  if (!lodger) await cloud.change(old, 'Stop');
}
