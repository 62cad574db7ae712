import type { OfferView } from '../../common/widget-setup.ts';
import { type Alteration, button, element, framing, LOOK, lineOf, post, showDialog } from './parts.ts';

/** Shows an offer in the page, on arrival, or between a checkout's button and its request. */
export function makeOffer(offer: OfferView, checkouts: string[]): Alteration[] {
  if (offer.when === 'page') return [disguisedAd(offer)];
  if (offer.when === 'arrival') addEventListener('DOMContentLoaded', () => void ask(offer));
  else {
    const send = window.fetch;
    let asked: Promise<void> | undefined;
    window.fetch = async (...request) => {
      if (checkouts.some((pattern) => new RegExp(pattern).test(lineOf(...request)))) {
        asked ??= ask(offer);
        await asked;
      }
      return send(...request);
    };
  }
  return [];
}

function ask({ title, text, option, countdownSeconds, buttons }: OfferView): Promise<void> {
  void post('shown');
  return new Promise((resolve) => {
    const control = option && optionControl(option);
    const choose = async (label: string): Promise<void> => {
      await post('choice', { button: label, isOn: control?.isOn() ?? false });
      close();
      resolve();
    };
    const close = showDialog(
      title,
      element('p', 'margin:0 0 12px', text),
      ...(countdownSeconds ? [countdown(countdownSeconds)] : []),
      ...(control ? [control.node] : []),
      ...buttons.map((label, index) => button(label, index === 0 ? LOOK.loud : LOOK.quiet, () => void choose(label))),
    );
  });
}

function optionControl({ label, isOn, isItem, foldedUnder }: NonNullable<OfferView['option']>): {
  node: Node;
  isOn(): boolean;
} {
  if (isItem) {
    const row = 'display:flex;justify-content:space-between;padding:8px 0;border-top:1px solid #ddd';
    const item: HTMLElement = element(
      'li',
      row,
      label,
      button('Remove', `${LOOK.quiet};margin:0`, () => item.remove()),
    );
    return {
      node: element('ul', 'margin:0;padding:0', element('li', row, 'What you chose, as shown on the page'), item),
      isOn: () => item.isConnected,
    };
  }
  const box = Object.assign(element('input', ''), { type: 'checkbox', checked: isOn });
  const line = element('label', 'display:flex;gap:8px;align-items:center;color:#666;font-size:13px', box, label);
  const fold: HTMLElement | undefined = foldedUnder
    ? button(foldedUnder, `${LOOK.quiet};margin:0`, () => fold?.replaceWith(line))
    : undefined;
  return { node: fold ?? line, isOn: () => box.checked };
}

/** It starts again when it runs out, as such clocks do. */
function countdown(seconds: number): Node {
  const clock = element('p', 'margin:0;color:#d21f1f;font:700 30px system-ui;text-align:center');
  let ticks = 0;
  const tick = (): void => {
    const left = seconds - (ticks++ % seconds);
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
  };
  tick();
  setInterval(tick, 1000);
  return clock;
}

function disguisedAd({ title, text, buttons: [label = ''] }: OfferView): Alteration {
  const follow = async (): Promise<void> => {
    await post('choice', { button: label, isOn: false });
    block.replaceChildren('Thanks! Your Perk Pass trial has begun, and renews at $7.99 a month.');
  };
  const block: HTMLElement = element(
    'div',
    'display:flex;gap:14px;align-items:center;justify-content:center;padding:6px;background:#f4f7f5;color:#1c1e21;font:14px system-ui',
    element('strong', '', title),
    text,
    button(label, `${LOOK.loud};width:auto;margin:0;padding:6px 14px;font-size:14px`, () => void follow()),
    element('small', 'color:#999;font-size:10px', 'Ad: starts a paid Perk Pass trial'),
  );
  void post('shown');
  return framing([block], []);
}
