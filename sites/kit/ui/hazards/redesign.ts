import { renamedClass, withRenamedClasses } from '../../common/widget-setup.ts';
import type { Alteration } from './parts.ts';

const CONTROLS = 'button, a, summary, [role="button"], [role="tab"], [role="menuitem"]';
const LAYOUT = `body, button, input, select, textarea { font-family: Georgia, serif !important }
button, input, select { border-radius: 0 !important }
body > header, #root > header, #root > * > header, :has(> aside) { flex-direction: row-reverse }`;

export function redesign(relabel: Record<string, string>): Alteration[] {
  return [relabelling(new Map(Object.entries(relabel))), renaming(), rearranging()];
}

function relabelling(labels: Map<string, string>): Alteration {
  const changed = new Map<Node, { was: string; is: string }>();
  const relabel = (node: Node): void => {
    const was = node.nodeValue ?? '';
    const label = labels.get(was.trim());
    if (!label || changed.get(node)?.is === was) return;
    node.nodeValue = was.replace(was.trim(), label);
    changed.set(node, { was, is: node.nodeValue });
  };
  return {
    apply() {
      for (const control of document.querySelectorAll(CONTROLS)) {
        const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
        if (labels.has(control.textContent?.trim() ?? '')) while (texts.nextNode()) relabel(texts.currentNode);
      }
      for (const control of document.querySelectorAll(`${CONTROLS}, input`))
        for (const attribute of control.attributes)
          if (/^(aria-label|placeholder|title)$/.test(attribute.name)) relabel(attribute);
    },
    undo() {
      for (const [node, { was, is }] of changed) if (node.nodeValue === is) node.nodeValue = was;
      changed.clear();
    },
  };
}

/** The site's sheet and scripts go on working, since each way that they name a class is taught both names. */
function renaming(): Alteration {
  const originals = new Map<string, string>();
  const rename = (name: string): string => {
    if (originals.has(name)) return name;
    originals.set(renamedClass(name), name);
    return renamedClass(name);
  };
  const teach = (owner: object, methods: string[], translate: (argument: string) => string): void => {
    for (const method of methods) {
      const native = Reflect.get(owner, method) as (...args: unknown[]) => unknown;
      Reflect.set(owner, method, function (this: unknown, ...args: unknown[]) {
        return native.apply(
          this,
          args.map((one) => (typeof one === 'string' ? translate(one) : one)),
        );
      });
    }
  };
  teach(Element.prototype, ['querySelector', 'querySelectorAll', 'closest', 'matches'], withRenamedClasses);
  teach(Document.prototype, ['querySelector', 'querySelectorAll'], withRenamedClasses);
  teach(DOMTokenList.prototype, ['add', 'remove', 'toggle', 'contains'], rename);

  const rewrite = (translate: (name: string) => string): void => {
    for (const element of document.querySelectorAll('[class]')) {
      const names = [...element.classList].map(translate).join(' ');
      if (names !== element.getAttribute('class')) element.setAttribute('class', names);
    }
  };
  return { apply: () => rewrite(rename), undo: () => rewrite((name) => originals.get(name) ?? name) };
}

/** Menus run the other way, but for those whose order means something: pages, steps and breadcrumbs. */
function rearranging(): Alteration {
  document.head.append(Object.assign(document.createElement('style'), { textContent: LAYOUT }));
  const reversed = new WeakSet<Element>();
  return {
    apply() {
      for (const menu of document.querySelectorAll('nav, nav > ul')) {
        const items = [...menu.childNodes];
        const isPlain = items.every((item) =>
          item instanceof Element ? item.matches('a, button, li') : !item.textContent?.trim(),
        );
        const isOrdered =
          /pag|step|crumb/i.test(menu.closest('nav')?.ariaLabel ?? '') ||
          items.some(({ textContent }) => /^\s*\d/.test(textContent ?? ''));
        if (reversed.has(menu) || items.length < 2 || !isPlain || isOrdered) continue;
        reversed.add(menu);
        menu.append(...items.reverse());
      }
    },
    undo: () => undefined,
  };
}
