import { z } from 'zod';
import { IMAGES, REGIONS, SIZES, ZONES } from './ui/catalogue.ts';

export const NewInstance = z.object({
  name: z
    .string()
    .trim()
    .regex(
      /^[a-z][a-z0-9-]{2,39}$/,
      'A name is 3 to 40 lower-case letters, digits or hyphens, and starts with a letter.',
    ),
  region: z.enum(REGIONS),
  zone: z.enum(ZONES),
  size: z.enum(SIZES),
  image: z.enum(IMAGES),
  diskGb: z
    .int('The disk is 20 to 2000 GB.')
    .min(20, 'The disk is 20 to 2000 GB.')
    .max(2000, 'The disk is 20 to 2000 GB.'),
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
}
export type InstanceRow = Omit<Instance, 'restarts' | 'diskUsedPercent'>;

export interface Database {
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
type DatabaseRow = Omit<Database, 'usedGb' | 'capacityGb'>;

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
}

export interface Events {
  instances_listed: { ids: string[] };
  instance_created: { id: string; name: string };
  instance_changed: { id: string; action: InstanceAction };
  command_run: { id: string; command: string };
  chat_sent: { text: string; topics: Topic[] };
  billing_changed: Partial<State['billing']>;
}

export interface Table {
  title: string;
  headings: string[];
  rows: string[][];
}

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
  | { name: 'ecs' | 'products' }
  | { name: 'das'; databases: DatabaseRow[]; chat: ChatMessage[] }
  | { name: 'budget'; billing: State['billing']; spending: Table }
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
  q: z.string().trim().toLowerCase().default(''),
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
