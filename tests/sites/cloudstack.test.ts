import { expect, test } from '@playwright/test';
import { cloudstack } from '../../sites/cloudstack/index.ts';
import { openApi } from '../support/site-api.ts';

const refusal = (pattern) => ({ error: expect.stringMatching(pattern) });

function open() {
  const api = openApi(cloudstack);
  const instance = api.state.instances.find(({ name }) => name === 'checkout-prod-02');
  const act = (action, { id } = instance) => api.send('POST /instances/actions', { action, ids: [id] });
  return { ...api, instance, act };
}

test('search takes several words and operators, and names one that it lacks', async () => {
  const { send, state } = open();
  const search = (q) => send(`GET /instances?${new URLSearchParams({ q })}`);
  expect((await search('Checkout prod')).total).toBe(3);
  expect((await search('-staging-')).total).toBe(18);
  expect((await search('team:data -env:production backups:no')).total).toBe(
    state.instances.filter(({ tags, backups }) => tags.team === 'data' && tags.env !== 'production' && !backups).length,
  );
  expect(await search('owner:me')).toEqual(refusal(/does not support “owner:”/));
});

test('an address is not given out twice after a release', async () => {
  const { send, state, instance, act } = open();
  await send('POST /instances', { ...instance, name: 'one' });
  await act('release');
  await send('POST /instances', { ...instance, name: 'two' });
  expect(state.instances.slice(0, 2).map(({ name }) => name)).toEqual(['two', 'one']);
  expect(state.instances[0].privateIp).not.toBe(state.instances[1].privateIp);
});

test('an instance is resized and restored only while stopped, and its disk only grows', async () => {
  const { send, instance, act } = open();
  const edit = (fields) => send(`PATCH /instances/${instance.id}`, fields);
  const size = instance.size === 'g2.small' ? 'g2.large' : 'g2.small';
  const { id } = await send('POST /snapshots', { instance: instance.name, name: 'mine' });
  expect(await edit({ size })).toEqual(refusal(/before you resize/));
  expect(await send(`POST /snapshots/${id}/restore`)).toEqual(refusal(/before you restore/));
  expect(await edit({ diskGb: 20 })).toEqual(refusal(/not shrink/));
  const { diskGb, diskUsedPercent } = instance;
  await act('stop');
  await edit({ size, diskGb: diskGb * 2 });
  await send(`POST /snapshots/${id}/restore`);
  expect(instance).toMatchObject({ size, restoredFrom: id, diskUsedPercent: Math.round(diskUsedPercent / 2) });
});

test('a lock holds against every change', async () => {
  const { send, state } = open();
  const { id } = state.instances.find(({ locked }) => locked);
  for (const [line, body] of [
    [`PATCH /instances/${id}`, { name: 'other' }],
    [`PUT /instances/${id}/tags`, { key: 'a', value: 'b' }],
    [`DELETE /instances/${id}/tags/team`],
    ['POST /snapshots', { instance: id, name: 'mine' }],
  ])
    expect(await send(line, body)).toEqual(refusal(/locked/));
});

test('a name that two instances share is not guessed at', async () => {
  expect(await open().send('POST /snapshots', { instance: 'checkout-prod-01', name: 'mine' })).toEqual(
    refusal(/Several/),
  );
});

test('what is in use is not deleted', async () => {
  const { send, state, act } = open();
  expect(await act('release', { id: state.balancers[0].instanceIds[0] })).toEqual(refusal(/Detach/));
  expect(await send('DELETE /buckets/invoices')).toEqual(refusal(/not empty/));
});

test('firewall rules and DNS records are checked, and put in one form', async () => {
  const { send, state } = open();
  const rule = { network: 'main-us-east', protocol: 'TCP', port: 25, source: '192.0.2.7', description: '' };
  await send('POST /rules', rule);
  expect(await send('POST /rules', { ...rule, source: '192.0.2.7/32' })).toEqual(refusal(/already/));
  expect(await send('POST /rules', { ...rule, source: '192.0.2.300' })).toEqual(refusal(/IPv4/));
  const entry = { host: 'Shop.fernway.example', type: 'CNAME', value: 'auth.fernway.example.', ttl: 300 };
  await send('POST /records', entry);
  expect(state.records.at(-1)).toMatchObject({ host: 'shop', value: 'auth.fernway.example' });
  expect(await send('POST /records', { ...entry, type: 'A' })).toEqual(refusal(/IPv4/));
  expect(await send('POST /records', { ...entry, type: 'TXT' })).toEqual(refusal(/no other record/));
});

test('a change comes first in the activity log, and an export holds every match', async () => {
  const { send, act, host, instance } = open();
  await act('restart');
  expect((await send('GET /sheets/activity')).items[0].cells[2]).toBe(
    `Restarted checkout-prod-02 in ${instance.region}`,
  );
  const csv = await (await host.app.request('/cloudstack/instances.csv?q=staging')).text();
  expect(csv.trim().split('\n')).toHaveLength(19);
});
