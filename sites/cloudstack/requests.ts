import { z } from 'zod';
import { WEEKDAYS } from '../kit/index.ts';
import { DISK_RULE, NAME_RULE, REGIONS, SIZES } from './ui/catalogue.ts';

export const BUCKET_CLASSES = ['Standard', 'Infrequent', 'Archive'] as const;
export const PROTOCOLS = ['TCP', 'UDP'] as const;
export const RECORD_TYPES = ['A', 'CNAME', 'TXT'] as const;
export const NETWORKS = REGIONS.map((region) => `main-${region}`);

const Name = z.string().trim().regex(NAME_RULE.pattern, NAME_RULE.message);
const between = (min: number, max: number, message: string) => z.int(message).min(min, message).max(max, message);
const tagPart = (part: string) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z\d][a-z\d-]{0,39}$/, `A tag’s ${part} is up to 40 letters, digits or hyphens.`);
/** An instance's ID, or a name that only one has. */
const InstanceName = z.string().trim().min(1, 'Name an instance.').max(40, 'There is no such instance.');

export const InstanceEdit = z
  .object({
    name: Name,
    size: z.enum(SIZES),
    diskGb: between(DISK_RULE.min, DISK_RULE.max, DISK_RULE.message),
    publicIp: z.boolean(),
    backups: z.boolean(),
  })
  .partial();
export const Tag = z.object({ key: tagPart('key'), value: tagPart('value') });
export const NewSnapshot = z.object({ instance: InstanceName, name: Name });
export const Backend = z.object({ instance: InstanceName });

export const NewRule = z.object({
  network: z.enum(NETWORKS),
  protocol: z.enum(PROTOCOLS),
  port: between(1, 65_535, 'A port is a number from 1 to 65535.'),
  source: z
    .string()
    .trim()
    .overwrite((source) => (source.includes('/') ? source : `${source}/32`))
    .refine(
      (source) => z.cidrv4().safeParse(source).success,
      'A source is an IPv4 address, or a range such as 192.0.2.0/24.',
    ),
  description: z.string().trim().max(80, 'A description may be 80 characters at most.'),
});

export const NewRecord = z.object({
  host: z
    .string()
    .trim()
    .toLowerCase()
    .regex(
      /^(@|[a-z\d_][a-z\d_.-]{0,99})$/,
      'A host is letters, digits, dots and hyphens, or @ for the domain itself.',
    ),
  type: z.enum(RECORD_TYPES),
  value: z.string().trim().min(1, 'Give the record a value.').max(255, 'A value may be 255 characters at most.'),
  ttl: between(60, 86_400, 'A TTL is from 60 to 86400 seconds.'),
});

export const AlarmSettings = z.object({
  abovePercent: between(1, 99, 'A threshold is from 1 to 99 per cent.'),
  isMuted: z.boolean(),
});
export const NewAlarm = AlarmSettings.extend({ instance: InstanceName });

export const BucketSettings = z.object({
  storageClass: z.enum(BUCKET_CLASSES),
  isPublic: z.boolean(),
  keepsVersions: z.boolean(),
});
export const NewBucket = BucketSettings.extend({ name: Name, region: z.enum(REGIONS) });

export const DatabaseSettings = z.object({
  retentionDays: between(1, 35, 'Backups are kept for 1 to 35 days.'),
  maintenanceDay: z.enum(WEEKDAYS),
});

export const SheetQuery = z.object({
  id: z.string().default(''),
  q: z.string().max(200, 'That search is too long.').default(''),
  page: z.string().optional(),
});
