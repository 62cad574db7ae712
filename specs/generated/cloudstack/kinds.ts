import { type Aimed, defineKind, type Entity, expect, say } from '../../../fixtures/index.ts';
import { DOMAIN } from '../../../sites/cloudstack/estate.ts';
import { cloudstack } from '../../../sites/cloudstack/index.ts';
import type { DnsRecord, Events, State } from '../../../sites/cloudstack/model.ts';
import { invoiceMonth, invoiceTotal } from '../../../sites/cloudstack/sheets.ts';
import { follow } from '../../finders.ts';
import { findInstance, openList } from './steps.ts';

const isOpened = <Target extends Entity>({ site, target }: Aimed<State, Events, Target>) =>
  expect(site).toHaveEvent('sheet_viewed', { id: String(target.id) });
const isListed = <Target extends Entity>({ site, target }: Aimed<State, Events, Target>) =>
  expect(site).toHaveEvent('sheet_viewed', { rowIds: expect.arrayContaining([target.id]) });
export const fullName = ({ host }: Pick<DnsRecord, 'host'>): string => `${host}.${DOMAIN}`;

export const instances = defineKind(cloudstack, {
  noun: 'instance',
  pronoun: 'that instance',
  all: ({ state }) => state.instances,
  name: ({ name, region }) => [say`the instance ${name} in ${region}`, say`the ${region} instance ${name}`],
  async open(user, { target }) {
    await findInstance(user, target.id);
    await follow(user, target.name);
  },
  seen: isOpened,
  properties: {
    size: { of: ({ size }) => size, says: (one, size) => [say`${size} ${one}`] },
    status: { of: ({ status }) => status.toLowerCase(), says: (one, status) => [say`${status} ${one}`] },
    region: { of: ({ region }) => region, says: (one, region) => [say`${one} in ${region}`] },
    image: { of: ({ image }) => image, says: (one, image) => [say`${one} on ${image}`] },
    tag: {
      of: ({ tags }) => Object.entries(tags).map((pair) => pair.join('=')),
      says: (one, tag) => [say`${one} tagged ${tag}`, say`${one} with the tag ${tag}`],
    },
  },
  orderings: {
    disk: { of: ({ diskGb }) => diskGb, most: (one) => [say`the ${one} that has the largest disk`] },
    age: {
      of: ({ createdOn }) => createdOn,
      least: (one) => [say`the oldest ${one}`],
      most: (one) => [say`the newest ${one}`, say`the most recently created ${one}`],
    },
  },
  conditions: {
    cpu({ it, target, random }) {
      const percent = Math.round(target.cpuPercent / 5) * 5 + random.pick([-10, -5, 5, 10]);
      if (percent <= 0) return undefined;
      return { says: [say`the average CPU of ${it} is under ${percent}%`], holds: target.cpuPercent < percent };
    },
  },
});

export const rules = defineKind(cloudstack, {
  noun: 'firewall rule',
  all: ({ state }) => state.rules,
  name: ({ network, port, source }) => [
    say`the firewall rule that lets ${source} reach port ${port} on ${network}`,
    say`the ${network} firewall rule for port ${port} from ${source}`,
  ],
  open: (user, { target }) => openList(user, 'Firewall', `${target.network} ${target.port}`),
  seen: isListed,
  properties: {
    network: { of: ({ network }) => network, says: (one, network) => [say`${one} on ${network}`] },
    port: { of: ({ port }) => String(port), says: (one, port) => [say`${one} for port ${port}`] },
    isOpen: {
      of: ({ source }) => source === '0.0.0.0/0',
      says: (one) => [say`${one} that is open to the whole internet`, say`${one} that lets any address in`],
    },
  },
});

export const records = defineKind(cloudstack, {
  noun: 'DNS record',
  all: ({ state }) => state.records,
  name: (entry) => [
    say`the ${entry.type} record of ${fullName(entry)}`,
    say`the DNS ${entry.type} record for ${fullName(entry)}`,
  ],
  open: (user, { target }) => openList(user, 'DNS records', fullName(target)),
  seen: isListed,
  properties: {
    value: {
      of: ({ type, value }) => type === 'A' && value,
      says: (one, value) => [say`${one} that points to ${value}`],
    },
  },
});

export const snapshots = defineKind(cloudstack, {
  noun: 'snapshot',
  all: ({ state }) => state.snapshots,
  name: ({ name, instanceName, region }) => [say`the snapshot "${name}" of ${instanceName} in ${region}`],
  open: (user, { target }) => openList(user, 'Snapshots', target.instanceId),
  seen: isListed,
  properties: {
    instance: {
      of: ({ instanceName, region }) => `${instanceName} in ${region}`,
      says: (one, instance) => [say`${one} of ${instance}`],
      always: true,
    },
  },
  orderings: {
    taken: {
      of: ({ createdOn }) => createdOn,
      least: (one) => [say`the oldest ${one}`],
      most: (one) => [say`the latest ${one}`, say`the most recent ${one}`],
    },
  },
});

export const buckets = defineKind(cloudstack, {
  noun: 'bucket',
  all: ({ state }) => state.buckets,
  name: ({ id }) => [say`the bucket ${id}`, say`the ${id} bucket`],
  open: (user, { target }) => openList(user, 'Object storage', target.id),
  seen: isListed,
  properties: {
    storageClass: { of: ({ storageClass }) => storageClass, says: (one, name) => [say`${name}-class ${one}`] },
    isPublic: { of: ({ isPublic }) => isPublic, says: (one) => [say`public ${one}`] },
    isEmpty: { of: ({ objects }) => objects === 0, says: (one) => [say`empty ${one}`] },
    region: { of: ({ region }) => region, says: (one, region) => [say`${one} in ${region}`] },
  },
  orderings: {
    objects: { of: ({ objects }) => objects, most: (one) => [say`the ${one} that holds the most objects`] },
  },
});

export const invoices = defineKind(cloudstack, {
  noun: 'invoice',
  all: ({ state }) => state.invoices,
  name: (invoice) => [say`the invoice for ${invoiceMonth(invoice)}`, say`invoice ${invoice.id}`],
  async open(user, { target }) {
    await openList(user, 'Invoices', target.id);
    await follow(user, target.id);
  },
  seen: isOpened,
  properties: {
    year: { of: ({ month }) => month.slice(0, 4), says: (one, year) => [say`${one} for a month of ${year}`] },
  },
  orderings: {
    total: { of: invoiceTotal, least: (one) => [say`the smallest ${one}`], most: (one) => [say`the largest ${one}`] },
  },
});
