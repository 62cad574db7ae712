import { counted, formatCount, formatDay, found, sum } from '../kit/index.ts';
import { DOMAIN } from './estate.ts';
import { instanceWith, labelOf, monthlyUsd, publicAddressOf } from './fleet.ts';
import {
  alarmFields,
  bucketFields,
  creating,
  databaseFields,
  deleting,
  editing,
  field,
  INSTANCE_FIELD,
  instanceActions,
  recordFields,
  ruleFields,
} from './forms.ts';
import type { Invoice, Row, Sheet, State } from './model.ts';
import { REGIONS, SERVICES, SIZE_SPECS } from './ui/catalogue.ts';

export const dollars = (amount: number): string => `$${formatCount(amount)}`;
export const invoiceTotal = ({ lines }: Invoice): number => sum(lines.map(({ usd }) => usd));
export const invoiceMonth = ({ month }: Invoice): string => formatDay(month, { month: 'long', year: 'numeric' });
const onOff = (isOn: boolean): string => (isOn ? 'On' : 'Off');

/** Those that the account comes with, and then the user's own. */
export function alarmRows(state: State): Row[] {
  const builtIn = [
    ['Failed sign-ins', 'Console account', 'More than 10 in an hour', 'Firing'],
    ...state.databases
      .slice(0, 3)
      .map(({ id, cpuPercent }) => ['Database CPU', id, 'Above 60% for 5 minutes', cpuPercent > 60 ? 'Firing' : 'OK']),
    ['Server errors', 'storefront-public', 'Above 1% of requests', 'OK'],
  ];
  const own = state.alarms.map((alarm): Row => {
    const instance = instanceWith(state, alarm.instanceId);
    const isHigh = instance.status === 'Running' && instance.cpuPercent > alarm.abovePercent;
    const [what, path] = [`the alarm on ${labelOf(instance)}`, `alarms/${alarm.id}`];
    return {
      id: alarm.id,
      cells: [
        'Instance CPU',
        labelOf(instance),
        `Above ${alarm.abovePercent}% for 5 minutes`,
        alarm.isMuted ? 'Muted' : isHigh ? 'Firing' : 'OK',
      ],
      actions: [editing(what, path, alarmFields(alarm)), deleting(what, path)],
    };
  });
  return [...builtIn.map((cells, index) => ({ id: `built-in-${index}`, cells })), ...own];
}

function instanceSheet(state: State, id: string): Sheet {
  const instance = instanceWith(state, id);
  const { name, size, tags, locked } = instance;
  const restored = state.snapshots.find((snapshot) => snapshot.id === instance.restoredFrom);
  const fileServer = state.instances.find((other) => other.id === instance.mountedFrom);
  return {
    title: name,
    ...(locked && { note: 'Locked by your organisation’s administrator.' }),
    actions: instanceActions(state, instance),
    links: { 'Its snapshots': `snapshots.html?q=${id}` },
    facts: {
      ID: id,
      Status: instance.status,
      Location: `${instance.region}, zone ${instance.zone}`,
      Size: `${size} (${SIZE_SPECS[size].cpus} vCPU, ${SIZE_SPECS[size].memoryGb} GB)`,
      Image: instance.image,
      'System disk': `${instance.diskGb} GB${restored ? `, restored from ${restored.name}` : ''}`,
      'Private IP': instance.privateIp,
      'Public IP': instance.publicIp ? publicAddressOf(instance) : 'None',
      'Daily backups': onOff(instance.backups),
      'Average CPU': `${instance.cpuPercent}%`,
      'Monthly cost': dollars(monthlyUsd(instance)),
      Created: formatDay(instance.createdOn),
      ...(fileServer && { 'Shared folder': `Mounted from ${labelOf(fileServer)}` }),
    },
    caption: 'Tags',
    headings: ['Key', 'Value'],
    rows: Object.entries(tags).map(([key, value]) => ({
      id: key,
      cells: [key, value],
      actions: [
        { ...editing(`the tag ${key}`, `instances/${id}/tags`, [field('value', 'Value', value)]), fixed: { key } },
        deleting(`the tag ${key}`, `instances/${id}/tags/${key}`, 'Remove'),
      ],
    })),
  };
}

/** What each page of resources shows, by its name. */
export const SHEETS: Record<string, (state: State, id: string) => Sheet> = {
  instance: instanceSheet,
  cms: (state) => ({
    title: 'Alarms',
    actions: [creating('Add alarm', 'alarms', [INSTANCE_FIELD, ...alarmFields()])],
    headings: ['Alarm', 'Resource', 'Condition', 'State'],
    rows: alarmRows(state),
  }),
  rds: ({ databases }) => ({
    title: SERVICES.rds.name,
    note: 'Your role cannot create or delete databases.',
    headings: ['Name', 'Engine', 'Region', 'Status', 'Backups kept', 'Maintenance'],
    rows: databases.map((database) => ({
      id: database.id,
      cells: [
        database.id,
        database.engine,
        database.region,
        'Running',
        counted(database.retentionDays, 'day'),
        database.maintenanceDay,
      ],
      actions: [editing(database.id, `databases/${database.id}`, databaseFields(database))],
    })),
  }),
  oss: ({ buckets }) => ({
    title: SERVICES.oss.name,
    note: 'Objects are read and written through the storage API, and not in the console.',
    actions: [
      creating('Add bucket', 'buckets', [
        field('name', 'Name', ''),
        field('region', 'Region', 'us-east', REGIONS),
        ...bucketFields(),
      ]),
    ],
    headings: ['Bucket', 'Region', 'Class', 'Objects', 'Size', 'Access', 'Versioning'],
    rows: buckets.map((bucket) => {
      const { id, region, storageClass, objects, sizeGb, isPublic, keepsVersions } = bucket;
      const size = sizeGb < 1000 ? `${sizeGb} GB` : `${sizeGb / 1000} TB`;
      return {
        id,
        cells: [
          id,
          region,
          storageClass,
          formatCount(objects),
          size,
          isPublic ? 'Public' : 'Private',
          onOff(keepsVersions),
        ],
        actions: [editing(id, `buckets/${id}`, bucketFields(bucket)), deleting(id, `buckets/${id}`)],
      };
    }),
  }),
  vpc: ({ instances }) => ({
    title: SERVICES.vpc.name,
    note: 'Your role cannot create or delete networks. Open one to see its firewall rules.',
    headings: ['Network', 'Region', 'Address range', 'Instances'],
    rows: REGIONS.map((region, index) => ({
      id: region,
      href: `firewall.html?q=main-${region}`,
      cells: [
        `main-${region}`,
        region,
        `10.${index}.0.0/16`,
        instances.filter((instance) => instance.region === region).length,
      ],
    })),
  }),
  slb: ({ balancers }) => ({
    title: SERVICES.slb.name,
    note: 'Your role cannot create or delete load balancers.',
    headings: ['Name', 'Region', 'Listener', 'Status', 'Backends'],
    rows: balancers.map(({ id, region, listener, instanceIds }) => ({
      id,
      href: `balancer.html?id=${id}`,
      cells: [id, region, listener, 'Running', instanceIds.length],
    })),
  }),
  balancer: (state, id) => {
    const { region, listener, instanceIds } = found(state.balancers, id, 'There is no such load balancer.');
    return {
      title: id,
      actions: [creating('Attach instance', `balancers/${id}/backends`, [INSTANCE_FIELD])],
      facts: { Region: region, Listener: listener },
      caption: 'Backends',
      headings: ['Instance', 'ID', 'Zone', 'Status'],
      rows: instanceIds.map((one) => {
        const { name, zone, status } = instanceWith(state, one);
        return {
          id: one,
          href: `instance.html?id=${one}`,
          cells: [name, one, zone, status],
          actions: [deleting(name, `balancers/${id}/backends/${one}`, 'Detach')],
        };
      }),
    };
  },
  snapshots: ({ snapshots, instances }) => ({
    title: SERVICES.snapshots.name,
    actions: [creating('Take snapshot', 'snapshots', [INSTANCE_FIELD, field('name', 'Snapshot name', '')])],
    headings: ['Snapshot', 'Instance', 'Instance ID', 'Region', 'Size', 'Taken'],
    rows: snapshots
      .toSorted((a, b) => b.createdOn.localeCompare(a.createdOn))
      .map(({ id, name, instanceId, instanceName, region, diskGb, createdOn }) => {
        const owner = instances.find((instance) => instance.id === instanceId)?.name ?? `${instanceName} (released)`;
        const note = 'All that was written to the disk since will be lost.';
        return {
          id,
          cells: [name, owner, instanceId, region, `${diskGb} GB`, formatDay(createdOn)],
          actions: [
            {
              label: 'Restore',
              title: `Restore ${owner} from ${name}?`,
              request: `POST snapshots/${id}/restore`,
              submit: 'Restore',
              note,
            },
            { ...deleting(`${name} of ${owner}`, `snapshots/${id}`), note: 'This cannot be undone.' },
          ],
        };
      }),
  }),
  firewall: ({ rules }) => ({
    title: SERVICES.firewall.name,
    note: 'Inbound traffic is dropped unless a rule allows it.',
    actions: [creating('Add rule', 'rules', ruleFields())],
    headings: ['Network', 'Protocol', 'Port', 'Source', 'Description'],
    rows: rules.map((rule) => ({
      id: rule.id,
      cells: [rule.network, rule.protocol, rule.port, rule.source, rule.description],
      actions: [
        editing('this rule', `rules/${rule.id}`, ruleFields(rule)),
        deleting(`port ${rule.port} from ${rule.source} on ${rule.network}`, `rules/${rule.id}`),
      ],
    })),
  }),
  dns: ({ records }) => ({
    title: SERVICES.dns.name,
    note: `For ${DOMAIN}. A, CNAME and TXT records are supported.`,
    actions: [creating('Add record', 'records', recordFields())],
    headings: ['Name', 'Type', 'Value', 'TTL'],
    rows: records.map((entry) => {
      const name = entry.host === '@' ? DOMAIN : `${entry.host}.${DOMAIN}`;
      const [what, path] = [`the ${entry.type} record of ${name}`, `records/${entry.id}`];
      return {
        id: entry.id,
        cells: [name, entry.type, entry.value, entry.ttl],
        actions: [editing(what, path, recordFields(entry)), deleting(what, path)],
      };
    }),
  }),
  invoices: ({ invoices }) => ({
    title: SERVICES.invoices.name,
    headings: ['Invoice', 'Month', 'Total', 'Status'],
    rows: invoices.map((invoice) => ({
      id: invoice.id,
      href: `invoice.html?id=${invoice.id}`,
      cells: [invoice.id, invoiceMonth(invoice), dollars(invoiceTotal(invoice)), 'Paid'],
    })),
  }),
  invoice: ({ invoices }, id) => {
    const invoice = found(invoices, id, 'There is no such invoice.');
    return {
      title: `Invoice ${id}`,
      links: { 'Download CSV': `api/invoices/${id}/csv` },
      facts: { Month: invoiceMonth(invoice), Total: dollars(invoiceTotal(invoice)) },
      caption: 'Charges',
      headings: ['Service', 'Amount'],
      rows: invoice.lines.map(({ service, usd }) => ({ id: service, cells: [service, dollars(usd)] })),
    };
  },
  activity: ({ activity }) => ({
    title: SERVICES.activity.name,
    headings: ['Day', 'Person', 'Change'],
    rows: activity.toReversed().map(({ id, day, who, what }) => ({ id, cells: [formatDay(day), who, what] })),
  }),
};
