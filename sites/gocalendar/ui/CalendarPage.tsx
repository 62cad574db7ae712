import { type ReactNode, useState } from 'react';
import { addDays, monthGrid } from '../../kit/common/dates.ts';
import { api, messageOf } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Occurrence, Scope } from '../model.ts';
import { type Changed, useDayloom, useFresh } from './context.ts';
import { type Drop, isSame, useDrag } from './drag.ts';
import { periodName } from './Header.tsx';
import { MonthGrid } from './MonthGrid.tsx';
import { ScopeDialog } from './parts.tsx';
import { TimeGrid } from './TimeGrid.tsx';
import { hoursOf, longDay, weekStart } from './time.ts';

export function CalendarPage(): ReactNode {
  const { view, date, changed, notify } = useDayloom();
  useTitle(`${periodName(view, date)} | Dayloom`);
  const week = Array.from({ length: 7 }, (_, index) => addDays(weekStart(date), index));
  const days = view === 'month' ? monthGrid(date) : view === 'week' ? week : [date];
  const { data = [], error, set } = useFresh<Occurrence[]>(`events?from=${days[0]}&to=${days.at(-1)}`);
  const [awaitingScope, setAwaitingScope] = useState<Drop>();

  const save = ({ kind, event }: Drop, scope: Scope): void => {
    const { id, on, date, start, minutes } = event;
    setAwaitingScope(undefined);
    set(withChange(data, event));
    api<Changed>('POST', `events/${id}/${kind}`, {
      on,
      scope,
      ...(kind === 'move' ? { date, start } : { minutes }),
    }).then(
      (reply) => changed(`“${event.title}” is now ${longDay(date)}, ${hoursOf(event)}`, reply),
      (refusal: unknown) => {
        set(data);
        notify(messageOf(refusal));
      },
    );
  };
  const { preview, grab } = useDrag((drop) => (drop.event.repeats ? setAwaitingScope(drop) : save(drop, 'this')));

  const events = withChange(data, preview ?? awaitingScope?.event);
  const Grid = view === 'month' ? MonthGrid : TimeGrid;
  return (
    <>
      <Refusal error={error} />
      <Grid days={days} events={events} grab={grab} />
      {awaitingScope && (
        <ScopeDialog
          verb="Change"
          onChoose={(scope) => save(awaitingScope, scope)}
          onClose={() => setAwaitingScope(undefined)}
        />
      )}
    </>
  );
}

function withChange(events: Occurrence[], changed: Occurrence | undefined): Occurrence[] {
  return events.map((event) => (changed && isSame(event, changed) ? changed : event));
}
