export const REGIONS = ['us-east', 'us-west', 'eu-central', 'ap-south'] as const;
export const ZONES = ['a', 'b', 'c'] as const;
export const IMAGES = ['Debian 12', 'Debian 11', 'Ubuntu 24.04', 'Ubuntu 22.04', 'Rocky Linux 9'] as const;
export const SIZES = ['g2.small', 'g2.medium', 'g2.large', 'c2.large', 'm2.large', 'c2.xlarge'] as const;

export const NAME_RULE = {
  pattern: /^[a-z][a-z0-9-]{2,39}$/,
  message: 'A name is 3 to 40 lower-case letters, digits or hyphens, and starts with a letter.',
};
export const DISK_RULE = { min: 20, max: 2000, message: 'The disk is 20 to 2000 GB.' };
export const SORTS = ['Name', 'Newest', 'Largest disk'] as const;

export const SIZE_SPECS: Record<(typeof SIZES)[number], { cpus: number; memoryGb: number; monthlyUsd: number }> = {
  'g2.small': { cpus: 1, memoryGb: 4, monthlyUsd: 19 },
  'g2.medium': { cpus: 2, memoryGb: 8, monthlyUsd: 38 },
  'g2.large': { cpus: 4, memoryGb: 16, monthlyUsd: 76 },
  'c2.large': { cpus: 4, memoryGb: 8, monthlyUsd: 62 },
  'm2.large': { cpus: 4, memoryGb: 32, monthlyUsd: 104 },
  'c2.xlarge': { cpus: 8, memoryGb: 16, monthlyUsd: 124 },
};

export const SERVICES = {
  ecs: { name: 'Compute instances', pitch: 'Virtual machines that start in seconds.' },
  rds: { name: 'Managed databases', pitch: 'PostgreSQL and MySQL, with backups included.' },
  das: { name: 'Database Autonomy (DAS)', pitch: 'Health checks, tuning advice and an assistant.' },
  oss: { name: 'Object storage', pitch: 'Buckets for files of any size.' },
  vpc: { name: 'Private networks', pitch: 'Isolated address ranges for each environment.' },
  slb: { name: 'Load balancers', pitch: 'Spread traffic over healthy instances.' },
  cms: { name: 'Monitoring', pitch: 'Alarms on any metric.' },
  budget: { name: 'Budget', pitch: "This month's spending, and a limit to warn you." },
  snapshots: { name: 'Snapshots', pitch: 'Copies of a disk, to go back to.' },
  firewall: { name: 'Firewall', pitch: 'Who may reach each network, and on which port.' },
  dns: { name: 'DNS records', pitch: 'The names of your domain.' },
  invoices: { name: 'Invoices', pitch: 'What each month came to.' },
  activity: { name: 'Activity', pitch: 'Who changed what, and when.' },
} as const;
export type Service = keyof typeof SERVICES;
