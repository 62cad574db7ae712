import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { clamp } from '../../kit/common/numbers.ts';
import { track } from '../../kit/ui/track.ts';
import type { Filters } from '../model.ts';
import { PRICE } from './constants.ts';
import { dollars } from './format.ts';

type Range = Pick<Filters, 'priceMin' | 'priceMax'>;
type Handle = 'min' | 'max';

const SPAN = PRICE.max - PRICE.min;
const KEY_STEPS: Record<string, number> = {
  ...{ ArrowLeft: -1, ArrowDown: -1, PageDown: -10, Home: -SPAN },
  ...{ ArrowRight: 1, ArrowUp: 1, PageUp: 10, End: SPAN },
};
const percentOf = (price: number): number => ((price - PRICE.min) / SPAN) * 100;

export function PriceSlider({ range, onChange }: { range: Range; onChange(range: Partial<Range>): void }): ReactNode {
  const drag = useRef<{ handle: Handle; from: number }>(undefined);
  const values = { min: range.priceMin, max: range.priceMax };

  /** Gives the price at which the handle comes to rest, short of the other one. */
  const move = (handle: Handle, price: number): number => {
    const [least, most] =
      handle === 'min' ? [PRICE.min, values.max - PRICE.step] : [values.min + PRICE.step, PRICE.max];
    const value = clamp(Math.round(price / PRICE.step) * PRICE.step, least, most);
    onChange(handle === 'min' ? { priceMin: value } : { priceMax: value });
    return value;
  };
  const report = (handle: Handle, from: number, value: number): void => {
    if (value !== from) track('price_slider_change', { handle, value });
  };
  const priceAt = ({ clientX, currentTarget }: PointerEvent): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return PRICE.min + ((clientX - left) / width) * SPAN;
  };

  const grab = (event: PointerEvent): void => {
    const handle = priceAt(event) < (values.min + values.max) / 2 ? 'min' : 'max';
    drag.current = { handle, from: values[handle] };
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const release = (event: PointerEvent): void => {
    if (drag.current) report(drag.current.handle, drag.current.from, move(drag.current.handle, priceAt(event)));
    drag.current = undefined;
  };
  const nudge = (handle: Handle, event: KeyboardEvent): void => {
    const steps = KEY_STEPS[event.key];
    if (!steps) return;
    event.preventDefault();
    report(handle, values[handle], move(handle, values[handle] + steps * PRICE.step));
  };

  return (
    <>
      <div
        className="slider"
        onPointerDown={grab}
        onPointerMove={(event) => drag.current && move(drag.current.handle, priceAt(event))}
        onPointerUp={release}
      >
        <i style={{ left: `${percentOf(values.min)}%`, right: `${100 - percentOf(values.max)}%` }} />
        {(['min', 'max'] as const).map((handle) => (
          <div
            key={handle}
            role="slider"
            tabIndex={0}
            aria-label={handle === 'min' ? 'Minimum price' : 'Maximum price'}
            aria-valuemin={PRICE.min}
            aria-valuemax={PRICE.max}
            aria-valuenow={values[handle]}
            style={{ left: `${percentOf(values[handle])}%` }}
            onKeyDown={(event) => nudge(handle, event)}
          />
        ))}
      </div>
      <div className="spread readouts">
        <p>
          <small>Minimum</small> {dollars(values.min)}
        </p>
        <p>
          <small>Maximum</small> {dollars(values.max)}
          {values.max >= PRICE.max && '+'}
        </p>
      </div>
    </>
  );
}
