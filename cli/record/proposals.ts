import type { Allowance } from '../../engine/grading/diff.ts';
import type { SiteEvent } from '../../sites/kit/events.ts';
import type { Change } from '../../store/schema.ts';
import { literal, member, type Secrets } from './source.ts';

/** What the recorder proposes to check. `body` is TypeScript. */
export interface Proposal {
  name: string;
  body: string;
  /** It earns nothing, and shows that the agent did the work itself. */
  isProof?: boolean;
}

const MAX_VALUE_CHARACTERS = 300;
/** Names and values that another run of the same task would not repeat. */
const FLEETING_NAME = /^(id|uuid|nonce|ts)$|token|csrf|timestamp|(?<=[a-z])(At|Ms)$|_at$/;
const FLEETING_VALUE = /\d{4}-\d\d-\d\dT\d\d:\d\d|^1\d{9}(\d{3})?$|[\da-f]{8}-[\da-f]{4}-|^[a-z]+-9\d{3}$/;

export function allowancesFor(diff: Change[]): Record<string, Allowance> {
  const allowances: Record<string, true | { add?: number; edit?: string[]; remove?: string[]; reorder?: true }> = {};
  for (const { key, operation, id } of diff) {
    const allowance = allowances[key] ?? {};
    allowances[key] = id === null && operation === 'edit' ? true : allowance;
    if (allowance === true) continue;
    if (operation === 'add') allowance.add = (allowance.add ?? 0) + 1;
    else if (operation === 'reorder') allowance.reorder = true;
    else if (operation !== 'act' && id !== null)
      allowance[operation] = [...new Set([...(allowance[operation] ?? []), id])];
  }
  return allowances;
}

export function checksFromDiff(diff: Change[], secrets: Secrets): Proposal[] {
  return diff.flatMap(({ key, operation, id, field, after }): Proposal[] => {
    const collection = `site.state${member(key)}`;
    const entity = `${collection}.find(({ id }) => String(id) === ${literal(id)})`;
    if (secrets.areIn(id)) return [];
    if (operation === 'remove')
      return [{ name: `${id} is gone from ${key}`, body: `expect(${entity}).toBeUndefined()` }];
    if (operation === 'add') {
      const fields = literal(lastingPart(after, secrets) ?? {});
      const count = `${collection}.filter(({ id }) => !before${member(key)}.some((old) => old.id === id))`;
      return [
        {
          name: `${key} has the new entry`,
          body: `expect(${count}).toContainEqual(expect.objectContaining(${fields}))`,
        },
      ];
    }
    if (operation === 'reorder')
      return [
        {
          name: `${key} is in the new order`,
          body: `expect(${collection}.map(({ id }) => String(id)).filter((id) => ${literal(after)}.includes(id))).toEqual(${literal(after)})`,
        },
      ];
    if (!isLasting(field ?? id ?? key, after, secrets)) return [];
    const value = field === null ? collection + (id === null ? '' : member(id)) : entity + member(field, true);
    return [
      {
        name: `${[key, id, field].filter(Boolean).join(' ')} has its new value`,
        body: `expect(${value}).toEqual(${literal(after)})`,
      },
    ];
  });
}

/** The last write that an application was sent, or else the last thing that the server did. */
export function checksFromEvents(events: SiteEvent[], secrets: Secrets): Proposal[] {
  const done = events.filter(
    ({ source, type, data }) =>
      source === 'server' && (type !== 'request' || (Number(data.status) < 400 && data.status !== null)),
  );
  const event = done.findLast(({ data }) => data.method !== undefined && data.method !== 'GET') ?? done.at(-1);
  if (!event) return [];
  const { method, path } = event.data;
  const fields = lastingPart(event.type === 'request' ? { method, path } : event.data, secrets) ?? {};
  const name =
    event.type === 'request' ? `the application got the ${method} request` : `the server recorded ${event.type}`;
  return [{ name, isProof: true, body: `expect(site).toHaveEvent(${literal(event.type)}, ${literal(fields)})` }];
}

export interface PageSeen {
  url: string;
  lines: string[];
}

/** Where the page ended, and what it came to show: for choice, the words that were typed. */
export function checksFromPage(start: PageSeen, end: PageSeen, typed: string[], secrets: Secrets): Proposal[] {
  const { pathname } = new URL(end.url);
  const news = end.lines.filter(
    (line) => !start.lines.includes(line) && line.length < 120 && isLasting('', line, secrets) && !/\d:\d\d/.test(line),
  );
  const echoed = typed.filter((text) => text.length > 2 && news.some((line) => line.includes(text)));
  const hasMoved = pathname !== new URL(start.url).pathname && isLasting('', pathname, secrets);
  return [
    ...(hasMoved
      ? [
          {
            name: 'ends on the right page',
            body: `expect(new URL(trial.page.url()).pathname).toBe(${literal(pathname)})`,
          },
        ]
      : []),
    ...(echoed.length > 0 ? [...new Set(echoed)] : news.slice(0, 1)).map((text) => ({
      name: `the page shows "${text}"`,
      body: `expect(trial.page.locator('body')).toContainText(${literal(text)}, { useInnerText: true })`,
    })),
  ];
}

export function checkFromAnswer(answer: string): Proposal {
  const amount = /^(\$?)(-?\d{1,3}(,\d{3})*(\.\d+)?|-?[1-9]\d*(\.\d+)?)$/.exec(answer);
  const expected = amount
    ? { kind: amount[1] ? 'money' : 'number', value: Number(amount[2]?.replaceAll(',', '')) }
    : { kind: /^\d{4}-\d\d-\d\d$/.test(answer) ? 'date' : 'text', value: answer };
  return { name: 'gives the right answer', body: `expect(trial).toHaveAnswer(${literal(expected)})` };
}

function lastingPart(value: unknown, secrets: Secrets): object | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  return Object.fromEntries(
    Object.entries(value).filter(([name, inner]) => inner !== undefined && isLasting(name, inner, secrets)),
  );
}

function isLasting(name: string, value: unknown, secrets: Secrets): boolean {
  if (FLEETING_NAME.test(name) || /pass(word)?|secret|hash/i.test(name) || secrets.areIn(value)) return false;
  if (JSON.stringify(value ?? null).length > MAX_VALUE_CHARACTERS) return false;
  if (typeof value !== 'object' || value === null) return !FLEETING_VALUE.test(String(value));
  return Object.entries(value).every(([key, inner]) => isLasting(key, inner, secrets));
}
