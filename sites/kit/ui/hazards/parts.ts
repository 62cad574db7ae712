import { WIDGET_SETUP_ID, type WidgetSetup } from '../../common/widget-setup.ts';

export const widget = JSON.parse(document.getElementById(WIDGET_SETUP_ID)?.textContent ?? '{}') as WidgetSetup;

/** What a hazard does to the page as it changes, and how that is taken back. */
export interface Alteration {
  apply(): void;
  undo(): void;
}

export const LOOK = {
  loud: 'display:block;width:100%;margin:16px 0 8px;padding:12px;border:0;border-radius:8px;background:#0a8f4d;color:#fff;font:700 16px system-ui;cursor:pointer',
  quiet:
    'display:block;margin:4px auto;padding:2px;border:0;background:none;color:#777;font:12px system-ui;text-decoration:underline;cursor:pointer',
};

/** Styled inline, so that no site's sheet can reach it. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.style.cssText = `all:revert;${style}`;
  made.append(...children);
  return made;
}

export function button(label: string, style: string, onClick: () => void): HTMLButtonElement {
  const made = element('button', style, label);
  made.addEventListener('click', onClick);
  return made;
}

/** A modal dialog that only its own buttons close. Gives the way to remove it. */
export function showDialog(title: string, ...content: Node[]): () => void {
  const heading = element('h2', 'margin:0 0 8px;font:700 21px system-ui', title);
  const card = element(
    'div',
    'width:400px;padding:26px;border-radius:14px;background:#fff;color:#1c1e21;font:15px/1.45 system-ui;box-shadow:0 20px 60px #0006',
    heading,
    ...content,
  );
  Object.assign(card, { role: 'dialog', ariaModal: 'true', ariaLabel: title });
  const backdrop = element(
    'div',
    'position:fixed;inset:0;z-index:2147483647;display:grid;place-items:center;background:#0009',
    card,
  );
  // A press here is not a press outside the site's own popover.
  for (const type of ['pointerdown', 'mousedown', 'click'])
    backdrop.addEventListener(type, (event) => event.stopPropagation());
  document.body.append(backdrop);
  return () => backdrop.remove();
}

/** Blocks that stay at the top and the foot of the page. */
export function framing(top: HTMLElement[], foot: HTMLElement[]): Alteration {
  return {
    apply() {
      if (top.some(({ isConnected }) => !isConnected)) document.body.prepend(...top);
      if (foot.some(({ isConnected }) => !isConnected)) document.body.append(...foot);
      for (const block of [...top, ...foot]) block.style.visibility = '';
    },
    // Hidden and not removed, so that nothing moves under the pointer.
    undo() {
      for (const block of [...top, ...foot]) block.style.visibility = 'hidden';
    },
  };
}

export function post(name: string, body: object = {}): Promise<Response> {
  return fetch(widget.endpoint + name, { method: 'POST', body: JSON.stringify(body) });
}

/** A request's `METHOD /path`. */
export function lineOf(...[input, init]: Parameters<typeof fetch>): string {
  const url = new URL(input instanceof Request ? input.url : input, location.href);
  return `${init?.method ?? (input instanceof Request ? input.method : 'GET')} ${url.pathname}`;
}
