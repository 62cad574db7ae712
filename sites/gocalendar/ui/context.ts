import { type CSSProperties, createContext, useEffect, useRef } from 'react';
import { type Resource, useProvided, useResource } from '../../kit/ui/hooks.ts';
import type { Account, Fields, Occurrence } from '../model.ts';

export const VIEWS = ['day', 'week', 'month', 'agenda'] as const;
export const AGENDA_DAYS = 14;
export type View = (typeof VIEWS)[number];

export interface Changed {
  change: number;
}

export interface Dayloom extends Account {
  /** The view and day on show, or last shown. */
  view: View;
  date: string;
  /** Counts changes, so that what is on show loads again. */
  revision: number;
  /** With the server's reply to a change, its notice stays, and offers Undo, until the next. */
  changed(message?: string, reply?: Changed): void;
  notify(message: string): void;
  showEvent(event: Occurrence, anchor: Element): void;
  quickCreate(plan: Partial<Fields>, anchor: Element): void;
}

export const DayloomContext = createContext<Dayloom | undefined>(undefined);

export const useDayloom = (): Dayloom => useProvided(DayloomContext);

/** A resource that loads again after each change. */
export function useFresh<Data>(path: string): Resource<Data> {
  const { revision } = useDayloom();
  const resource = useResource<Data>(path);
  const loaded = useRef(revision);
  useEffect(() => {
    if (loaded.current !== revision) resource.reload();
    loaded.current = revision;
  });
  return resource;
}

/** The style that gives an element its calendar's colour. */
export function useTint(): (calendarId: string) => CSSProperties {
  const { calendars } = useDayloom();
  return (calendarId) => ({ '--tint': calendars.find(({ id }) => id === calendarId)?.colour }) as CSSProperties;
}

export function blankFields(date: string, timeZone: string): Fields {
  return {
    title: '',
    calendarId: 'personal',
    date,
    start: '10:00',
    minutes: 60,
    allDay: false,
    timeZone,
    location: '',
    description: '',
    videoCall: false,
    guests: [],
    repeat: null,
    reminders: [],
  };
}

export function isDay(text: string | null | undefined): text is string {
  return /^20\d\d-\d\d-\d\d$/.test(text ?? '') && new Date(text ?? '').toJSON()?.slice(0, 10) === text;
}
