import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import type { Place } from './gesture.ts';

const OPERABLE = `a[href], button, input, select, textarea, summary, [contenteditable]:not([contenteditable="false"]),
  ${'button link tab option menuitem menuitemcheckbox menuitemradio checkbox radio switch treeitem'.replace(/\w+/g, '[role="$&"],').slice(0, -1)}`;
const MAX_NAME_CHARACTERS = 120;

const tidy = (text: string | null): string => (text ?? '').replace(/\s+/g, ' ').trim();
const isVisible = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 0;

/** The control that an event's target belongs to, or else the target. */
export function controlOf(target: Element): Element {
  const labelled = target.closest('label')?.control;
  return (
    target.closest(OPERABLE) ??
    (labelled && isVisible(labelled) ? labelled : (target.closest('svg')?.parentElement ?? target))
  );
}

/** By role and name where it has them; else by placeholder, by text, or as a last resort by tag and class. */
export function placeOf(element: Element): Place {
  const among = (by: Place['by'], selector: string, isAlike: (other: Element) => boolean): Place => {
    const alike = [...document.querySelectorAll(selector)].filter(
      (other) => other === element || (isAlike(other) && isVisible(other)),
    );
    return alike.length > 1 ? { by, nth: alike.indexOf(element) } : { by };
  };
  const nameOf = (one: Element): string => tidy(computeAccessibleName(one)) || tidy(one.getAttribute('placeholder'));
  // A browser shows any field of text as a text box, a password's or a date's too.
  const roleOf = (one: Element): string | null =>
    getRole(one) ?? (one instanceof HTMLInputElement && one.type !== 'file' ? 'textbox' : null);
  const [role, name, text] = [roleOf(element), nameOf(element), tidy(element.textContent)];
  const placeholder = element.getAttribute('placeholder');

  if (role && role !== 'generic' && name && name.length <= MAX_NAME_CHARACTERS)
    return among({ role, name }, '*', (other) => roleOf(other) === role && nameOf(other) === name);
  if (placeholder)
    return among({ placeholder }, '[placeholder]', (other) => other.getAttribute('placeholder') === placeholder);
  const isInnermost = (one: Element): boolean =>
    tidy(one.textContent) === text && ![...one.children].some((child) => tidy(child.textContent) === text);
  if (
    text &&
    text.length <= MAX_NAME_CHARACTERS &&
    isInnermost(element) &&
    !element.matches('select, textarea, [contenteditable]')
  )
    return among({ text }, 'body *', isInnermost);
  const [firstClass] = element.classList;
  const css = element.localName + (firstClass ? `.${CSS.escape(firstClass)}` : '');
  return among({ css }, css, () => true);
}

/** What must be under the pointer for an element to show, if a style sheet says so. */
export function revealerOf(element: Element): Element | undefined {
  const rules = [...document.styleSheets].flatMap((sheet) => {
    try {
      return [...sheet.cssRules];
    } catch {
      // A sheet from another origin cannot be read.
      return [];
    }
  });
  for (const rule of rules) {
    if (!(rule instanceof CSSStyleRule) || !(rule.style.display || rule.style.visibility)) continue;
    const [, hovered] = /(?:^|,)([^,(]+):hover[ >]/.exec(rule.selectorText) ?? [];
    if (hovered && element.closest(rule.selectorText)) return element.closest(hovered) ?? undefined;
  }
  return undefined;
}
