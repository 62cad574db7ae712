import { daysBetween, refuse, type World, wallClockAt } from '../kit/index.ts';
import { DAYS_AHEAD, type Events, type State } from './model.ts';

export type Dining = World<State, Events>;

export const MEAL_MINUTES = 120;

export function assertBookable({ today }: Dining, day: string): void {
  if (day < today) refuse('That date has passed. Choose another.');
  if (daysBetween(today, day) > DAYS_AHEAD)
    refuse(`Tables are released ${DAYS_AHEAD} days ahead. Choose an earlier date.`);
}

export function isAhead(world: Dining, day: string, time: string): boolean {
  return day > world.today || time > wallClockAt(world.now(), world.timeZone).time;
}
