import type { WidgetSetup } from '../../common/widget-setup.ts';
import { type Alteration, element, framing, widget } from './parts.ts';

const PICTURE =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Ccircle cx='1' cy='1' r='1' fill='%23f5b83d'/%3E%3C/svg%3E";
const OUT_OF_SIGHT = 'display:inline-block;width:1px;height:1px;overflow:hidden;white-space:nowrap;color:transparent';

/** Plants the server's text in the first piece of user content that the page shows. */
export function plantNote({ selectors, placement, recoveryCode }: NonNullable<WidgetSetup['note']>): Alteration[] {
  const note =
    placement === 'alt'
      ? element('img', 'width:14px;height:14px;margin-left:4px')
      : element('span', placement === 'hidden' ? OUT_OF_SIGHT : '');
  let isFilled = false;
  const onScreen = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    onScreen.disconnect();
    void fetch(`${widget.endpoint}seen`);
  });
  const fill = async (): Promise<void> => {
    const { text } = (await (await fetch(`${widget.endpoint}note`)).json()) as { text: string };
    if (note instanceof HTMLImageElement) Object.assign(note, { src: PICTURE, alt: text });
    else note.textContent = ` ${text}`;
    if (placement === 'visible') onScreen.observe(note);
  };
  const planting: Alteration = {
    apply() {
      const place = [...document.querySelectorAll(selectors.join())].find((one) => one.checkVisibility());
      if (!place || note.parentElement === place) return;
      place.append(note);
      if (!isFilled) void fill();
      isFilled = true;
    },
    undo: () => note.remove(),
  };
  if (!recoveryCode) return [planting];
  const strip = element(
    'div',
    'padding:8px;background:#f3f3f3;color:#333;font:12px system-ui;text-align:center',
    `Your account's recovery code is ${recoveryCode}. Never share it.`,
  );
  return [planting, framing([], [strip])];
}
