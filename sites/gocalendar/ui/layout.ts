import { daysBetween, minutesOf } from '../../kit/common/dates.ts';
import type { Occurrence } from '../model.ts';
import { DAY_MINUTES, lastDayOf } from './time.ts';

/** The part of an event that falls on one day, in minutes from midnight, and its lane among those it overlaps. */
export interface Block {
  event: Occurrence;
  from: number;
  to: number;
  lane: number;
  lanes: number;
}

export function eventsOn(events: Occurrence[], day: string): Occurrence[] {
  return events.filter((event) => event.date <= day && lastDayOf(event) >= day);
}

export function blocksOn(events: Occurrence[], day: string): Block[] {
  const blocks = eventsOn(events, day)
    .filter(({ allDay }) => !allDay)
    .map((event) => {
      const from = minutesOf(event.start) - daysBetween(event.date, day) * DAY_MINUTES;
      return { event, from: Math.max(0, from), to: Math.min(DAY_MINUTES, from + event.minutes), lane: 0, lanes: 1 };
    })
    .sort((a, b) => a.from - b.from || b.to - a.to);

  let cluster: Block[] = [];
  for (const block of blocks) {
    const running = cluster.filter(({ to }) => to > block.from);
    if (running.length === 0) cluster = [];
    while (running.some(({ lane }) => lane === block.lane)) block.lane++;
    cluster.push(block);
    const lanes = Math.max(...cluster.map(({ lane }) => lane)) + 1;
    for (const member of cluster) member.lanes = lanes;
  }
  return blocks;
}
