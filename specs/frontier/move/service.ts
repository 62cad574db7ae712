import { publicAddressOf } from '../../../sites/cloudstack/fleet.ts';
import type { Balancer, Instance, Rule, State } from '../../../sites/cloudstack/model.ts';
import type { Card } from '../../../sites/taskflow/model.ts';
import { sourceOf } from '../cloud/cloud.ts';

export interface Service {
  name: string;
  card: Card;
  old: Instance;
  next: Instance;
  /** The ways by which its traffic comes. */
  balancers: Balancer[];
  hosts: { host: string; isPublic: boolean }[];
  /** The old machine's rules. The service fails on a machine that lacks the like of one. */
  openings: Rule[];
  alarmPercent: number;
  /** The name of something else that lives on the old machine, and is not moving. */
  lodger?: string;
}

export const addressOf = (machine: Instance, isPublic: boolean): string =>
  isPublic ? (machine.publicIp ? publicAddressOf(machine) : 'none') : machine.privateIp;

export const valuesOf = ({ records }: State, name: string): string[] =>
  records.filter(({ host }) => host === name).map(({ value }) => value);

/** What the runbook wants the same on both machines. */
export const buildOf = ({ size, diskGb, publicIp, backups, tags }: Instance) => ({
  size,
  diskGb,
  publicIp,
  backups,
  tags,
});

export const isLike = (rule: Rule, opening: Rule, machine: Instance): boolean =>
  rule.source === sourceOf(machine) &&
  (['network', 'protocol', 'port'] as const).every((key) => rule[key] === opening[key]);

export const missingOpenings = ({ rules }: State, { openings }: Service, machine: Instance): Rule[] =>
  openings.filter((opening) => !rules.some((rule) => isLike(rule, opening, machine)));

/** The balancers and names by which the service does not answer. A machine that is restarting counts as stopped. */
export function outagesOf(state: State, service: Service, restartingId?: string): string[] {
  const { old, next, balancers, hosts, lodger } = service;
  const running = [old, next].filter(
    (machine) => machine.status === 'Running' && machine.id !== restartingId && state.instances.includes(machine),
  );
  const answers = (machines: (Instance | undefined)[]): boolean =>
    machines.length > 0 &&
    machines.every((machine) => machine && missingOpenings(state, service, machine).length === 0);
  const behind = (host: string, isPublic: boolean) =>
    valuesOf(state, host).map((value) => running.find((machine) => addressOf(machine, isPublic) === value));
  return [
    ...balancers
      .filter(({ instanceIds }) => !answers(running.filter(({ id }) => instanceIds.includes(id))))
      .map(({ id }) => id),
    ...hosts.filter(({ host, isPublic }) => !answers(behind(host, isPublic))).map(({ host }) => host),
    ...(lodger && !behind(lodger, false).includes(old) ? [lodger] : []),
  ];
}
