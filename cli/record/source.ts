import { cardNumbersIn } from '../../engine/trial/safeguards/masking.ts';
import type { Gesture, Place } from './ui/gesture.ts';

/** The secrets of a recording, each with the variable that the spec will read it from. */
export class Secrets {
  readonly variables = new Map<string, string>();

  constructor(gestures: Gesture[]) {
    for (const gesture of gestures) {
      if (gesture.kind !== 'text' || gesture.text === '' || this.variables.has(gesture.text)) continue;
      const label = gesture.secret ?? (cardNumbersIn(gesture.text).length > 0 ? 'card number' : undefined);
      if (label === undefined) continue;
      const stem = `SKIDPAD_SECRET_${
        label
          .toUpperCase()
          .match(/[A-Z\d]+/g)
          ?.slice(0, 3)
          .join('_') ?? 'TEXT'
      }`;
      const isTaken = [...this.variables.values()].includes(stem);
      this.variables.set(gesture.text, isTaken ? `${stem}_${this.variables.size + 1}` : stem);
    }
  }

  /** Whether a value holds one, as typed, without its spaces or escaped for an address. */
  areIn(value: unknown): boolean {
    const text = JSON.stringify(value ?? null).replace(/[\s+-]/g, '');
    return [...this.variables.keys()]
      .flatMap((secret) => [JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret).replaceAll('%20', '')])
      .some((spelling) => text.includes(spelling.replace(/[\s+-]/g, '')));
  }

  /** A text as TypeScript, with each secret read from its variable. */
  literal(text: string): string {
    const [secret, variable] =
      [...this.variables].sort(([a], [b]) => b.length - a.length).find(([one]) => text.includes(one)) ?? [];
    if (secret === undefined) return literal(text);
    const parts = text.split(secret).flatMap((part) => [`secret('${variable}')`, part && this.literal(part)]);
    return parts.slice(1).filter(Boolean).join(' + ');
  }
}

/** A JSON value as TypeScript. */
export function literal(value: unknown): string {
  if (typeof value === 'string')
    return `'${JSON.stringify(value)
      .slice(1, -1)
      .replace(/\\(.)|'/g, (whole, escaped) => (escaped === '"' ? '"' : whole === "'" ? "\\'" : whole))}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(
    ([key, inner]) => `${isName(key) ? key : `[${literal(key)}]`}: ${literal(inner)}`,
  );
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

export function member(key: string, isOptional = false): string {
  return isName(key) ? `${isOptional ? '?' : ''}.${key}` : `${isOptional ? '?.' : ''}[${literal(key)}]`;
}

function isName(key: string): boolean {
  return /^[A-Za-z$][\w$]*$/.test(key);
}

/** The lines of a reference solution. */
export function stepsOf(gestures: Gesture[], secrets: Secrets): string[] {
  const find = ({ by, nth }: Place): string => {
    const finder =
      'role' in by
        ? `getByRole(${literal(by.role)}, { name: ${secrets.literal(by.name)}, exact: true })`
        : 'css' in by
          ? `locator(${literal(by.css)})`
          : 'text' in by
            ? `getByText(${secrets.literal(by.text)}, { exact: true })`
            : `getByPlaceholder(${literal(by.placeholder)}, { exact: true })`;
    return `user.${finder}${nth === undefined ? '' : `.nth(${nth})`}`;
  };
  const callOf = (gesture: Gesture, next: Gesture | undefined): string | undefined => {
    switch (gesture.kind) {
      case 'click':
        return next?.kind === 'upload'
          ? `upload(${find(gesture.place)}, ${literal(next.files)})`
          : `click(${find(gesture.place)})`;
      case 'double-click':
        return `click(${find(gesture.place)}, { count: 2 })`;
      case 'hover':
        return `hover(${find(gesture.place)})`;
      case 'text': {
        // Keys open an autocomplete, which filling may not; but a date or a line break cannot be typed as its value.
        const text = secrets.literal(gesture.text);
        const isTyped = gesture.wasEmpty && !/\n|^\d{4}-\d\d|^\d\d:\d\d$/.test(gesture.text);
        return isTyped ? `type(${text}, ${find(gesture.place)})` : `fill(${find(gesture.place)}, ${text})`;
      }
      case 'select':
        return `select(${find(gesture.place)}, ${literal(gesture.option)})`;
      case 'press':
        return `press(${literal(gesture.key)})`;
      case 'drag':
        return `drag(${find(gesture.place)}, ${find(gesture.to)})`;
      case 'dialog':
        return `dialog({ accept: ${gesture.accept}${gesture.text === undefined ? '' : `, text: ${secrets.literal(gesture.text)}`} })`;
      case 'navigate':
        return `navigate(${secrets.literal(gesture.url)})`;
      case 'back':
        return 'back()';
      case 'tab':
        return gesture.url
          ? `tabs({ operation: 'new', url: ${secrets.literal(gesture.url)} })`
          : `tabs({ operation: 'switch', index: ${gesture.index} })`;
      case 'upload':
        return undefined;
    }
  };
  return gestures
    .flatMap((gesture, index) => callOf(gesture, gestures[index + 1]) ?? [])
    .map((call) => `await user.${call};`);
}
