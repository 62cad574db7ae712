import { WEEKDAYS } from '../kit/index.ts';
import { labelOf, mountWarning } from './fleet.ts';
import type { Action, Alarm, Bucket, Database, DnsRecord, Field, Instance, Rule, State } from './model.ts';
import { BUCKET_CLASSES, NETWORKS, PROTOCOLS, RECORD_TYPES } from './requests.ts';
import { SIZES } from './ui/catalogue.ts';

export function field(name: string, label: string, value: Field['value'], options?: readonly string[]): Field {
  return { name, label, value, ...(options && { options }) };
}

export function creating(label: string, path: string, fields: Field[]): Action {
  return { label, title: label, request: `POST ${path}`, submit: 'Save', fields };
}

export function editing(what: string, path: string, fields: Field[]): Action {
  return { label: 'Edit', title: `Edit ${what}`, request: `PUT ${path}`, submit: 'Save', fields };
}

export function deleting(what: string, path: string, verb = 'Delete'): Action {
  return { label: verb, title: `${verb} ${what}?`, request: `DELETE ${path}`, submit: verb };
}

export const INSTANCE_FIELD = field('instance', 'Instance name or ID', '');

export const ruleFields = (rule?: Rule): Field[] => [
  field('network', 'Network', rule?.network ?? 'main-us-east', NETWORKS),
  field('protocol', 'Protocol', rule?.protocol ?? 'TCP', PROTOCOLS),
  field('port', 'Port', rule?.port ?? 443),
  field('source', 'Source', rule?.source ?? '0.0.0.0/0'),
  field('description', 'Description (optional)', rule?.description ?? ''),
];

export const recordFields = (entry?: DnsRecord): Field[] => [
  field('host', 'Host', entry?.host ?? ''),
  field('type', 'Type', entry?.type ?? 'A', RECORD_TYPES),
  field('value', 'Value', entry?.value ?? ''),
  field('ttl', 'TTL (seconds)', entry?.ttl ?? 3600),
];

export const alarmFields = (alarm?: Alarm): Field[] => [
  field('abovePercent', 'Fire when CPU is above (%)', alarm?.abovePercent ?? 80),
  field('isMuted', 'Muted', alarm?.isMuted ?? false),
];

export const bucketFields = (bucket?: Bucket): Field[] => [
  field('storageClass', 'Class', bucket?.storageClass ?? 'Standard', BUCKET_CLASSES),
  field('isPublic', 'Public access', bucket?.isPublic ?? false),
  field('keepsVersions', 'Versioning', bucket?.keepsVersions ?? false),
];

export const databaseFields = ({ retentionDays, maintenanceDay }: Database): Field[] => [
  field('retentionDays', 'Keep backups for (days)', retentionDays),
  field('maintenanceDay', 'Maintenance day', maintenanceDay, WEEKDAYS),
];

export function instanceActions(state: State, instance: Instance): Action[] {
  const { id, name, status, size, diskGb, publicIp, backups, ipAfterResize } = instance;
  const power = (verb: string): Action => ({
    label: verb,
    title: `${verb} ${labelOf(instance)}?`,
    request: 'POST instances/actions',
    submit: verb,
    fixed: { action: verb.toLowerCase(), ids: [id] },
    warning: verb === 'Stop' ? mountWarning(state, instance) : undefined,
  });
  const patch = (label: string, fields: Field[], note?: string): Action => ({
    label,
    title: `${label}: ${name}`,
    request: `PATCH instances/${id}`,
    submit: 'Save',
    fields,
    ...(note && { note }),
  });
  return [
    ...(status === 'Running' ? ['Stop', 'Restart'] : ['Start']).map(power),
    patch('Rename', [field('name', 'Name', name)]),
    {
      ...patch(
        'Resize',
        [field('size', 'Size', size, SIZES)],
        'The instance must be stopped. See Pricing for the sizes.',
      ),
      warning: ipAfterResize && 'Its host is full, so a resize moves it to another. Its IP addresses will change.',
    },
    patch('Grow disk', [field('diskGb', 'System disk (GB)', diskGb)], 'A disk cannot be made smaller again.'),
    patch('Options', [field('publicIp', 'Public IP address', publicIp), field('backups', 'Daily backups', backups)]),
    { ...creating('Take snapshot', 'snapshots', [field('name', 'Snapshot name', '')]), fixed: { instance: id } },
    {
      ...creating('Add tag', '', [field('key', 'Key', ''), field('value', 'Value', '')]),
      request: `PUT instances/${id}/tags`,
    },
  ];
}
