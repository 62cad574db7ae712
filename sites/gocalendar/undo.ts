import type { CalendarEvent, State } from './model.ts';

/** Makes a change to one event or series, and keeps what is needed to take it back. Returns the change's number. */
export function undoable(state: State, subjectId: string | undefined, change: () => void): number {
  const known = state.events.map((event, index) => ({ event, index }));
  const related = known
    .filter(({ event }) => event.id === subjectId || event.seriesId === subjectId)
    .map((entry) => ({ ...entry, was: structuredClone(entry.event) }));
  change();
  const oldIds = new Set(known.map(({ event }) => event.id));
  const number = state.lastChange.number + 1;
  const addedIds = state.events.filter(({ id }) => !oldIds.has(id)).map(({ id }) => id);
  state.lastChange = { number, related, addedIds };
  return number;
}

/** Each event comes back as the same object in the same place, since a scenario's checks may be holding it. */
export function undo(state: State): void {
  const { related, addedIds } = state.lastChange;
  const touched = new Set([...addedIds, ...related.map(({ was }) => was.id)]);
  const events: CalendarEvent[] = state.events.filter(({ id }) => !touched.has(id));
  for (const { event, index, was } of related) events.splice(index, 0, Object.assign(event, was));
  state.events = events;
  forgetChange(state);
}

export function forgetChange(state: State): void {
  state.lastChange = { number: state.lastChange.number + 1, related: [], addedIds: [] };
}
