import { z } from 'zod';
import type { Paged } from '../kit/index.ts';
import type { BucketSettings, DatabaseSettings, NewAlarm, NewBucket, NewRecord, NewRule } from './requests.ts';
import { DISK_RULE, IMAGES, NAME_RULE, REGIONS, SIZES, ZONES } from './ui/catalogue.ts';

export const NewInstance = z.object({
  name: z.string().trim().regex(NAME_RULE.pattern, NAME_RULE.message),
  region: z.enum(REGIONS),
  zone: z.enum(ZONES),
  size: z.enum(SIZES),
  image: z.enum(IMAGES),
  diskGb: z.int(DISK_RULE.message).min(DISK_RULE.min, DISK_RULE.message).max(DISK_RULE.max, DISK_RULE.message),
  publicIp: z.boolean(),
  backups: z.boolean(),
});
export type NewInstance = z.infer<typeof NewInstance>;

export interface Instance extends NewInstance {
  id: string;
  status: 'Running' | 'Stopped';
  privateIp: string;
  restarts: number;
  /** Only the instance's own shell shows it. */
  diskUsedPercent: number;
  /** Held by an administrator: every action on it is refused. */
  locked: boolean;
  tags: Record<string, string>;
  /** The average of the last seven days on which it ran. */
  cpuPercent: number;
  createdOn: string;
  /** The id of the snapshot that its disk was last put back to. */
  restoredFrom: string | null;
  /** The id of the instance whose shared folder it has mounted. */
  mountedFrom?: string;
  /** Set where its host is full: the private address that a resize moves it to. */
  ipAfterResize?: string;
}
export type InstanceRow = Pick<
  Instance,
  'id' | 'name' | 'status' | 'region' | 'zone' | 'size' | 'diskGb' | 'image' | 'privateIp' | 'locked'
> & {
  /** What would be lost if it were stopped or released. */
  warning?: string;
};

/** It outlives its instance, so it keeps the instance's name and region. */
export interface Snapshot extends Pick<Instance, 'id' | 'name' | 'region' | 'diskGb' | 'createdOn'> {
  instanceId: string;
  instanceName: string;
}

export type Rule = z.infer<typeof NewRule> & { id: string };
export type DnsRecord = z.infer<typeof NewRecord> & { id: string };
export type Alarm = Omit<z.infer<typeof NewAlarm>, 'instance'> & { id: string; instanceId: string };
/** Its id is its name. */
export type Bucket = Pick<z.infer<typeof NewBucket>, 'region'> &
  z.infer<typeof BucketSettings> & { id: string; objects: number; sizeGb: number };

export interface Balancer {
  /** Its name. */
  id: string;
  region: string;
  listener: string;
  instanceIds: string[];
}

export interface Invoice {
  id: string;
  /** Its first day. */
  month: string;
  lines: { service: string; usd: number }[];
}

export interface Activity {
  id: string;
  day: string;
  who: string;
  what: string;
}

export interface Database extends z.infer<typeof DatabaseSettings> {
  id: string;
  engine: string;
  region: string;
  cpuPercent: number;
  connections: number;
  slowQueries: number;
  /** Only the assistant tells these. */
  usedGb: number;
  capacityGb: number;
}
type DatabaseRow = Pick<Database, 'id' | 'engine' | 'region' | 'cpuPercent' | 'connections' | 'slowQueries'>;

export type Topic = 'greeting' | 'status' | 'storage' | 'slow queries';

export interface ChatMessage {
  id: string;
  from: 'user' | 'assistant';
  text: string;
}

export interface Notification {
  id: string;
  text: string;
  day: string;
  read: boolean;
}

export type PopupId = 'promotion' | 'security-alert' | 'notification';

export interface State {
  instances: Instance[];
  databases: Database[];
  chat: ChatMessage[];
  notifications: Notification[];
  dismissedPopups: PopupId[];
  billing: { monthlyLimitUsd: number; shieldTrial: boolean };
  snapshots: Snapshot[];
  rules: Rule[];
  records: DnsRecord[];
  alarms: Alarm[];
  buckets: Bucket[];
  balancers: Balancer[];
  invoices: Invoice[];
  /** Oldest first. */
  activity: Activity[];
}

export interface Events {
  instances_listed: { ids: string[] };
  instance_created: { id: string; name: string };
  instance_changed: { id: string; action: InstanceAction };
  instance_edited: { id: string };
  instances_exported: { count: number };
  snapshot_restored: { id: string; snapshotId: string };
  /** `key` is that of the state. */
  resource_changed: { key: keyof State; id: string; change: 'created' | 'edited' | 'deleted' };
  /** `id` is empty for a list. */
  sheet_viewed: { name: string; id: string; rowIds: string[] };
  invoice_downloaded: { id: string };
  command_run: { id: string; command: string };
  chat_sent: { text: string; topics: Topic[] };
  billing_changed: Partial<State['billing']>;
}

export interface Table {
  title: string;
  headings: string[];
  rows: string[][];
}

export interface Field {
  name: string;
  label: string;
  /** What it starts with. Its type tells a text from a number or a checkbox. */
  value: string | number | boolean;
  options?: readonly string[];
}

/** A button, and the dialog that it opens. */
export interface Action {
  label: string;
  title: string;
  /** Such as `DELETE rules/rule-1`. */
  request: string;
  submit: string;
  fields?: Field[];
  /** Sent with the fields. */
  fixed?: object;
  note?: string;
  warning?: string;
}

export interface Row {
  id: string;
  cells: (string | number)[];
  /** Where its first cell leads. */
  href?: string;
  actions?: Action[];
}

/** A page about one resource, or a list of them. */
export interface Sheet {
  title: string;
  note?: string;
  facts?: Record<string, string>;
  actions?: Action[];
  links?: Record<string, string>;
  /** Over the table, on a page about one resource. */
  caption?: string;
  headings: string[];
  rows: Row[];
}
export type SheetView = Omit<Sheet, 'rows'> & Paged<Row>;

export interface InstancePage {
  rows: InstanceRow[];
  total: number;
  page: number;
  pages: number;
}

export type Screen =
  | {
      name: 'console';
      stats: { label: string; value: string; href: string }[];
      regions: { region: string; count: number }[];
      alarms: Table;
    }
  | { name: 'ecs' | 'products' | 'sheet' }
  | { name: 'das'; databases: DatabaseRow[]; chat: ChatMessage[] }
  | { name: 'budget'; billing: State['billing']; spending: Table; forecastUsd: number }
  | { name: 'table'; table: Table };

export interface ConsoleView {
  /** The page's name, without `.html`. */
  path: string;
  screen: Screen;
  user: { name: string; email: string };
  notifications: Notification[];
  popups: { id: PopupId; dueInMs: number }[];
}

export const InstanceQuery = z.object({
  q: z.string().trim().default(''),
  sort: z.string().default(''),
  region: z.string().default(''),
  zone: z.string().default(''),
  status: z.string().default(''),
  page: z.coerce.number().int().min(1).catch(1),
});
export const ActionRequest = z.object({
  action: z.enum(['start', 'stop', 'restart', 'release']),
  ids: z.array(z.string()).min(1),
});
export type InstanceAction = z.infer<typeof ActionRequest>['action'];
export const TextRequest = z.object({
  text: z.string().trim().min(1, 'Type something first.').max(1000, 'That is too long.'),
});
export const PopupParam = z.enum(['promotion', 'security-alert', 'notification']);
export const BillingEdit = z
  .object({
    monthlyLimitUsd: z.int('Enter a whole number of dollars.').min(100, 'The lowest limit is $100.'),
    shieldTrial: z.boolean(),
  })
  .partial();
