import { wallClockAt } from '../../../sites/kit/common/dates.ts';
import type { Passage } from '../../../sites/kit/exchanges.ts';

/** The unit in which a page shows a number, by the name of its field. The first that fits counts. */
const UNITS: [field: RegExp, shown: (value: number) => string][] = [
  [/cents/i, (cents) => `$${(cents / 100).toFixed(2)}`],
  [/minutes/i, (count) => `${count} minutes`],
  [/seconds/i, (count) => `${Math.round(count / 60)} minutes`],
  [/hours/i, (count) => `${count} hours`],
  [/days|nights/i, (count) => `${count} days`],
  [
    /price|cost|total|fee|tax|fare|amount|night|refund|salary|budget|dollars|low|high|close|target/i,
    (sum) => `$${sum}`,
  ],
];
const SHARE = /percent|rate|success|change|yield|discount|share/i;
const JSON_SCRIPT = /<script type="application\/json"[^>]*>(.*?)<\/script>/gs;
const LABEL = /\b(?:title|alt|aria-label|value|placeholder|href)="([^"]*)"/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** Data as the lines that a page would make of it, so that it can be read as an agent's words are. */
export function linesOfData(data: unknown, timeZone: string): string[] {
  const lines: string[] = [];
  const add = (value: unknown, field: string, outer: string): void => {
    if (typeof value === 'string') for (const line of linesOfText(value, field)) lines.push(line);
    else if (typeof value === 'number') lines.push(...linesOfNumber(value, timeZone, field, outer));
    else if (Array.isArray(value)) for (const item of value) add(item, field, outer);
    else if (typeof value === 'object' && value !== null) {
      for (const [name, inner] of Object.entries(value)) {
        lines.push(name);
        add(inner, name, field);
      }
    }
  };
  add(data, '', '');
  return lines;
}

function linesOfText(value: string, field: string): string[] {
  const text = value.includes('T') ? value.replace(/(?<=\d{4}-\d\d-\d\d)T/g, ' ') : value;
  return /^[A-Z]?\d+[A-Z]?$/.test(text) ? [`${field} ${text}`] : text.split('\n');
}

function linesOfNumber(value: number, timeZone: string, field: string, outer: string): string[] {
  if (field.endsWith('Ms') && value > 1e11 && value < 1e13) return Object.values(wallClockAt(value, timeZone));
  const [, shown] = UNITS.find(([name]) => name.test(field)) ?? UNITS.find(([name]) => name.test(outer)) ?? [];
  return [`${field} ${value}`, shown?.(value) ?? '', SHARE.test(field) ? `${Math.abs(value)}%` : ''];
}

/** What a body holds: the fields of JSON or of a form, the text of a page, or else its own text. */
export function dataOf({ type, text }: Pick<Passage, 'type' | 'text'>): unknown {
  if (type.includes('urlencoded')) return [...new URLSearchParams(text)].map(([name, value]) => ({ [name]: value }));
  if (type.includes('multipart'))
    return [...text.matchAll(/; name="([^"]*)"\r\n\r\n(.*?)(?=\r\n--)/gs)].map(([, name = '', value]) => ({
      [name]: value,
    }));
  if (type.includes('html')) {
    const shown = text.replace(JSON_SCRIPT, '').replace(/<[^>]*>/g, (tag) => {
      const labels = [...tag.matchAll(LABEL)].map(([, label]) => `\n${label}\n`).join('');
      return labels + (/^<\/?(?:a|b|i|em|span|strong|time)\b/.test(tag) ? ' ' : '\n');
    });
    const data = [...text.matchAll(JSON_SCRIPT)].map(([, json = '']) => dataOf({ type: '', text: json }));
    return [shown.replace(/&(#?\w+);/g, (whole, name: string) => ENTITIES[name] ?? whole), data];
  }
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The strings of more than one word in some data. */
export function proseIn(value: unknown): string[] {
  if (typeof value === 'string') return /\S\s+\S/.test(value) ? [value] : [];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(proseIn) : [];
}
