import { createContext, useEffect, useEffectEvent, useRef } from 'react';
import type { api } from '../../kit/ui/api.ts';
import { type Resource, useProvided, useResource } from '../../kit/ui/hooks.ts';
import type { NoteCard } from '../model.ts';
import type { Place } from './place.ts';

export interface Actions {
  /** Sends a change, and says whether it was accepted. A refusal is shown to the user. */
  change(...request: Parameters<typeof api>): Promise<boolean>;
  /** Counts the accepted changes. */
  revision: number;
  go(place: Place): void;
  search(query: string, location: string): void;
  notify(message: string): void;
}

export const ActionsContext = createContext<Actions | undefined>(undefined);

export const useActions = (): Actions => useProvided(ActionsContext);

/** A resource that loads again after each change, since a like shows in the feed and in the open note alike. */
export function useLiveResource<Data>(path: string | undefined, revision: number): Resource<Data> {
  const resource = useResource<Data>(path);
  const reload = useEffectEvent(resource.reload);
  const loaded = useRef(revision);
  useEffect(() => {
    if (loaded.current !== revision) reload();
    loaded.current = revision;
  }, [revision]);
  return resource;
}

/** The fields that name a note in tracker events. */
export function aboutNote({ id, title }: Pick<NoteCard, 'id' | 'title'>): { noteId: string; noteTitle: string } {
  return { noteId: id, noteTitle: title };
}
