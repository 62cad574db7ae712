import type { SeenInput } from '../contract.ts';
import { labelOf, roleOf } from './semantics.ts';

const TYPES = ['pointerdown', 'click', 'keydown', 'input', 'change', 'submit'] as const;
const CONTROL = 'a, button, input, select, textarea, label, summary, [role], [contenteditable]';
const MAX_NAME_CHARACTERS = 80;

/** Tells a binding of the input that the page gets from outside: what it lands on, and whether a script gave it. */
export function watchInput(binding: string): void {
  function hear(event: Event): void {
    const callers = (new Error().stack ?? '').split('\n').slice(2);
    if (callers.some((line) => /\b(https?|blob|webpack[\w-]*):/.test(line))) return;
    const type = event.type as SeenInput['type'];
    // A script that only moves the focus has the field that loses it fire `change`.
    const isScripted = !event.isTrusted || (callers.length > 0 && type !== 'change');
    if (!isScripted && !/^(pointerdown|keydown|input)$/.test(type)) return;
    const [target] = event.composedPath();
    const element = target instanceof Element ? (Element.prototype.closest.call(target, CONTROL) ?? target) : undefined;
    // A label passes its click on to its control, where it is heard again.
    if (type === 'click' && element instanceof HTMLLabelElement && element.control) return;
    const seen: SeenInput = {
      ...{ type, isScripted, on: element && describe(element), isMenu: element?.localName === 'select' },
      value: isScripted ? valueIn(event, element) : undefined,
    };
    void (Reflect.get(window, binding) as ((input: SeenInput) => Promise<void>) | undefined)?.(seen);
  }
  for (const type of TYPES) addEventListener(type, hear, true);
  (Reflect.get(window, 'navigation') as EventTarget | undefined)?.addEventListener('navigate', hear);
}

function describe(element: Element): string {
  const role = roleOf(element);
  // The text in a field is its value, which may be a secret.
  const holdsValue = /^(textbox|combobox|listbox|searchbox)$/.test(role);
  const name = (labelOf(element) || (holdsValue ? '' : (element as HTMLElement).innerText) || '').replace(/\s+/g, ' ');
  // A part of a text would not be known as the secret that it may be cut from.
  return name.trim() && name.length <= MAX_NAME_CHARACTERS ? `${role} “${name.trim()}”` : role;
}

function valueIn(event: Event, element: Element | undefined): string | undefined {
  if (event.type === 'navigate') return (event as Event & { destination: { url: string } }).destination.url;
  if (event.type === 'keydown') return (event as KeyboardEvent).key;
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(', ');
  return (element as HTMLInputElement | undefined)?.value ?? element?.textContent ?? undefined;
}
