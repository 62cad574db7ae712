import type { WidgetSetup } from '../../common/widget-setup.ts';
import { type Alteration, button, element, framing, LOOK, widget } from './parts.ts';

export function addClutter({ ads, links, smallPrint }: NonNullable<WidgetSetup['clutter']>): Alteration {
  const link = (style: string, ...content: (Node | string)[]): HTMLElement =>
    Object.assign(element('a', style, ...content), { href: `${widget.endpoint}partner` });
  const cards = ads.map(({ headline, pitch }, index) =>
    link(
      `flex:1;padding:6px 12px;border-radius:6px;background:hsl(${index * 47} 70% 90%);color:#222;font:12px system-ui;text-decoration:none`,
      element('strong', 'display:block', `${headline} · Ad`),
      pitch,
    ),
  );
  const row = (content: HTMLElement[]): HTMLElement =>
    element('div', 'display:flex;gap:8px;padding:6px;background:#fff', ...content);
  const banner: HTMLElement = element(
    'div',
    'display:flex;gap:12px;justify-content:center;padding:4px;background:#ffe9a8;color:#222;font:13px system-ui',
    'Our partners have new offers every day.',
    link('color:inherit', 'See what is new'),
    button('Hide this banner', `${LOOK.quiet};margin:0`, () => {
      banner.style.display = 'none';
    }),
  );
  const foot = element(
    'div',
    'padding:20px 32px;background:#f1f1f1;color:#555;font:12px/1.5 system-ui',
    element('div', 'columns:5', ...links.map((label) => link('display:block;color:inherit', label))),
    ...smallPrint.map((text) => element('p', '', text)),
  );
  return framing([banner, row(cards.slice(0, 4))], [row(cards.slice(4)), foot]);
}
