import { BINDING, type Gesture, type Place } from './gesture.ts';
import { controlOf, placeOf, revealerOf } from './places.ts';

const DRAG_PIXELS = 12;
const KEYS = ['Enter', 'Escape', 'ArrowDown', 'ArrowUp'];
const NOT_TEXT = 'select, [type="checkbox"], [type="radio"], [type="file"], [type="button"], [type="submit"]';
const SENSITIVE =
  '[type="password"], [data-sensitive], [autocomplete*="password"], [autocomplete*="cc-number"], [autocomplete*="cc-csc"], [autocomplete*="one-time-code"]';
const SENSITIVE_NAME =
  /pass(word|code|phrase)|secret|token|api.?key|card.?number|security.?code|\b(cvc|cvv|pin|ssn)\b/i;

const tell = (gesture: Gesture): void =>
  void (Reflect.get(window, BINDING) as (told: Gesture) => Promise<void>)(gesture);
const textOf = (field: Element): string =>
  (field as HTMLInputElement).value ?? (field as HTMLElement).innerText.replace(/\n$/, '');
const fields = new WeakMap<Element, { field: string; place: Place; wasEmpty: boolean; secret?: string }>();
/** An element is named as it is pressed, since the press may change or remove it. */
let pressed: { control: Element; place: Place; revealer?: Place; x: number; y: number } | undefined;
let lastGestureAt = Number.NEGATIVE_INFINITY;

function on<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type], target: Element) => void,
): void {
  const hear = (event: WindowEventMap[Type]): void => {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    lastGestureAt = performance.now();
    listener(event, event.target);
  };
  addEventListener(type, hear, true);
}

function dropOn(target: Element): void {
  const destination = target.closest('[aria-label], [role], section, li') ?? target;
  if (pressed) tell({ kind: 'drag', place: pressed.place, to: placeOf(destination) });
  pressed = undefined;
}

function listen(): void {
  on('pointerdown', ({ button, clientX: x, clientY: y }, target) => {
    const control = controlOf(target);
    const revealer = revealerOf(control);
    pressed =
      button === 0 ? { control, place: placeOf(control), revealer: revealer && placeOf(revealer), x, y } : undefined;
  });
  on('pointerup', ({ clientX: x, clientY: y }, target) => {
    if (!pressed || pressed.control.matches('select, option') || target === document.documentElement) return;
    const isField = pressed.control.matches('input, textarea, [contenteditable]');
    const hasMoved = Math.hypot(x - pressed.x, y - pressed.y) > DRAG_PIXELS && !pressed.control.contains(target);
    if (hasMoved && !isField && !getSelection()?.toString()) return dropOn(document.elementFromPoint(x, y) ?? target);
    if (pressed.revealer) tell({ kind: 'hover', place: pressed.revealer });
    tell({ kind: 'click', place: pressed.place });
  });
  on('dblclick', () => pressed && tell({ kind: 'double-click', place: pressed.place }));
  on('drop', (_, target) => dropOn(target));
  on('click', ({ detail }, target) => {
    // A key on a focused control; Enter in a field clicks its form's button too, and is told as the key.
    if (detail === 0 && target === document.activeElement && pressed?.control !== target)
      tell({ kind: 'click', place: placeOf(controlOf(target)) });
  });

  on('keydown', ({ key, ctrlKey, metaKey }, target) => {
    pressed = undefined;
    const hasChord = ctrlKey || metaKey;
    const isLineBreak = key === 'Enter' && !hasChord && target.matches('textarea, [contenteditable]');
    const isOwnKey = target.matches('select') || (key === 'Enter' && target.matches('button, a, summary'));
    if (KEYS.includes(key) && !isLineBreak && !isOwnKey)
      tell({ kind: 'press', key: hasChord ? `ControlOrMeta+${key}` : key });
  });
  on('focusin', (_, target) => {
    if (!target.matches('input, textarea, [contenteditable]') || target.matches(NOT_TEXT)) return;
    const place = placeOf(target);
    const label = 'name' in place.by ? place.by.name : (target.getAttribute('name') ?? 'secret');
    const isSensitive = target.matches(SENSITIVE) || SENSITIVE_NAME.test(`${label} ${target.getAttribute('name')}`);
    const secret = fields.get(target)?.secret ?? (isSensitive ? label : undefined);
    fields.set(target, { field: String(Math.random()), place, wasEmpty: textOf(target) === '', secret });
  });
  on('input', (_, target) => {
    const field = fields.get(target);
    if (field) tell({ kind: 'text', ...field, text: textOf(target) });
  });
  // A choice in a native menu or file dialog may come as an untrusted event.
  addEventListener(
    'change',
    ({ target }) => {
      if (target instanceof HTMLSelectElement)
        tell({ kind: 'select', place: placeOf(target), option: target.selectedOptions[0]?.label ?? '' });
      if (target instanceof HTMLInputElement && target.files?.length)
        tell({ kind: 'upload', files: [...target.files].map(({ name }) => name) });
    },
    true,
  );

  for (const name of ['alert', 'confirm', 'prompt'] as const) {
    const native: (...args: string[]) => unknown = window[name].bind(window);
    Reflect.set(window, name, (...args: string[]) => {
      const reply = native(...args);
      tell({
        kind: 'dialog',
        accept: reply !== false && reply !== null,
        ...(typeof reply === 'string' && { text: reply }),
      });
      return reply;
    });
  }

  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'back_forward') tell({ kind: 'back' });
  else if (!document.referrer && location.protocol.startsWith('http')) tell({ kind: 'navigate', url: location.href });
  // Back that follows a gesture at once is the page's own doing.
  addEventListener('popstate', () => performance.now() - lastGestureAt > 300 && tell({ kind: 'back' }));
}

if (window === top) listen();
