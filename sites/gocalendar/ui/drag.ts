import { type PointerEvent as PressEvent, useState } from 'react';
import { daysBetween } from '../../kit/common/dates.ts';
import type { Occurrence } from '../model.ts';
import { DAY_MINUTES, shifted } from './time.ts';

const SNAP_MINUTES = 15;
const THRESHOLD_PX = 4;

export interface Drop {
  kind: 'move' | 'resize';
  /** The event as it would be. */
  event: Occurrence;
}

export type Grab = (press: PressEvent, kind: Drop['kind'], event: Occurrence) => void;

export interface GridProps {
  days: string[];
  events: Occurrence[];
  grab: Grab;
}

export function isSame(a: Occurrence, b: Occurrence): boolean {
  return a.id === b.id && a.on === b.on;
}

/** Follows the pointer over the grid's days, and drops in quarter hours. Escape calls the drag off. */
export function useDrag(onDrop: (drop: Drop) => void): { preview: Occurrence | undefined; grab: Grab } {
  const [preview, setPreview] = useState<Occurrence>();

  const grab: Grab = (press, kind, event) => {
    const origin = spotAt(press);
    if (press.button !== 0 || !origin) return;
    const listening = new AbortController();
    const { signal } = listening;
    let isDragging = false;
    let next = event;

    const follow = (pointer: PointerEvent): void => {
      isDragging ||= Math.hypot(pointer.clientX - press.clientX, pointer.clientY - press.clientY) > THRESHOLD_PX;
      const spot = isDragging ? spotAt(pointer) : undefined;
      if (!spot) return;
      const within = spot.minute === undefined || origin.minute === undefined ? 0 : spot.minute - origin.minute;
      const by = Math.round(within / SNAP_MINUTES) * SNAP_MINUTES;
      next =
        kind === 'resize'
          ? { ...event, minutes: Math.max(SNAP_MINUTES, event.minutes + by) }
          : { ...event, ...shifted(event, daysBetween(origin.day, spot.day) * DAY_MINUTES + by) };
      setPreview(next);
    };
    const stop = (): void => {
      listening.abort();
      setPreview(undefined);
    };
    const drop = (): void => {
      stop();
      if (isDragging) swallowClick();
      const hasChanged = next.date !== event.date || next.start !== event.start || next.minutes !== event.minutes;
      if (hasChanged) onDrop({ kind, event: next });
    };
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', drop, { signal });
    addEventListener('pointercancel', stop, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal });
  };
  return { preview, grab };
}

/** The day under the pointer and, in a column of hours, the minute. */
function spotAt({
  clientX,
  clientY,
}: {
  clientX: number;
  clientY: number;
}): { day: string; minute?: number } | undefined {
  const cell = document.elementsFromPoint(clientX, clientY).find((element) => element.hasAttribute('data-day'));
  const day = cell?.getAttribute('data-day');
  if (!cell || !day) return undefined;
  const { top, height } = cell.getBoundingClientRect();
  return cell.classList.contains('column') ? { day, minute: ((clientY - top) / height) * DAY_MINUTES } : { day };
}

/** The release that ends a drag is followed by a click, which must not open anything. */
function swallowClick(): void {
  const swallow = (click: Event): void => click.stopPropagation();
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}
