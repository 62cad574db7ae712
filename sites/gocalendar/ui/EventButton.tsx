import type { ReactNode } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import type { Occurrence } from '../model.ts';
import { useDayloom, useTint } from './context.ts';
import type { Grab } from './drag.ts';
import { hoursOf, longDay } from './time.ts';

const ANSWER_NOTES = { yes: '', no: ', declined', maybe: ', tentative', pending: ', not answered' };

interface Props {
  event: Occurrence;
  className: string;
  grab?: Grab;
  children: ReactNode;
}

/** An event wherever it is shown: it opens its details and, in a grid, can be dragged. */
export function EventButton({ event, className, grab, children }: Props): ReactNode {
  const { showEvent } = useDayloom();
  const tint = useTint();
  const note = event.answer ? ANSWER_NOTES[event.answer] : '';
  return (
    <button
      type="button"
      className={classes(className, event.answer && `answer-${event.answer}`)}
      style={tint(event.calendarId)}
      aria-label={grab && `${event.title}, ${longDay(event.date)}, ${hoursOf(event)}${note}`}
      onPointerDown={(press) => grab?.(press, 'move', event)}
      onClick={({ currentTarget }) => showEvent(event, currentTarget)}
    >
      {children}
    </button>
  );
}
