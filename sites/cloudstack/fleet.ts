import { found, parseQuery, refuse, type World } from '../kit/index.ts';
import type { Events, Instance, State } from './model.ts';
import { SIZE_SPECS } from './ui/catalogue.ts';

const STOPPED_USD = 4;

export function instanceWith({ instances }: State, id: string): Instance {
  return found(instances, id, 'This instance has been released.');
}

/** For what was typed in a form: an ID, or a name that only one of the instances has. */
export function instanceNamed(instances: Instance[], typed: string, where = ''): Instance {
  const [one, another] = instances.filter(({ id, name }) => [id, name].includes(typed.toLowerCase()));
  if (another) refuse(`Several instances are named ${another.name}. Give the ID of one.`, 409);
  return one ?? refuse(`There is no instance “${typed}”${where}.`, 404);
}

export function assertUnlocked({ name, locked }: Instance): void {
  if (locked)
    refuse(`${name} is locked by your organisation's administrator. Your role cannot change or unlock it.`, 403);
}

export function assertNameIsFree(
  { instances }: State,
  { name, region }: Pick<Instance, 'name' | 'region'>,
  own?: Instance,
): void {
  if (instances.some((other) => other !== own && other.name === name && other.region === region))
    refuse(`${region} already has an instance named ${name}.`, 409);
}

export const monthlyUsd = ({ size, status }: Instance): number =>
  status === 'Running' ? SIZE_SPECS[size].monthlyUsd : STOPPED_USD;
export const labelOf = ({ name, region }: Instance): string => `${name} in ${region}`;

export function publicAddressOf({ privateIp }: Instance): string {
  const [, region = 0, subnet = 0, host] = privateIp.split('.').map(Number);
  return `198.18.${region * 32 + subnet}.${host}`;
}

export function mountWarning({ instances }: State, { id, name }: Pick<Instance, 'id' | 'name'>): string | undefined {
  const users = instances.filter(({ mountedFrom, status }) => mountedFrom === id && status === 'Running');
  if (users.length === 0) return undefined;
  return `A shared folder on ${name} is in use by ${users.map(labelOf).join(' and ')}, which will lose its files.`;
}

export function searchFor(query: string): (instance: Instance) => boolean {
  const tag = (key: string) => (value: string) => (instance: Instance) => instance.tags[key] === value;
  const flag = (field: 'backups' | 'publicIp') => (value: string) => {
    if (value !== 'yes' && value !== 'no') refuse(`Use yes or no, and not “${value}”.`);
    return (instance: Instance) => instance[field] === (value === 'yes');
  };
  const within = (field: 'size' | 'image' | 'region' | 'status') => (value: string) => (instance: Instance) =>
    instance[field].toLowerCase().includes(value);
  // Names are full of hyphens, so "-01" is a part of one, and no negation.
  return parseQuery<Instance>(query.replace(/(?<=^|\s)-[\w.-]+(?=\s|$)/g, '"$&"'), {
    text: (value) => (instance) =>
      [instance.name, instance.id, instance.privateIp, instance.publicIp ? publicAddressOf(instance) : ''].some(
        (text) => text.includes(value),
      ),
    operators: {
      team: tag('team'),
      env: tag('env'),
      tag: (value) => (instance) =>
        Object.entries(instance.tags).some((pair) => [pair[0], pair.join('=')].includes(value)),
      size: within('size'),
      image: within('image'),
      region: within('region'),
      status: within('status'),
      backups: flag('backups'),
      public: flag('publicIp'),
    },
  }).matches;
}

export function logActivity({ state, user, today }: World<State, Events>, what: string): void {
  state.activity.push({ id: `activity-${state.activity.length + 1}`, day: today, who: user.name, what });
}
