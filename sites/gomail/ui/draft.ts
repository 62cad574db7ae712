import { useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import type { Message, Moment } from '../model.ts';
import type { FileView } from '../view-types.ts';

export interface DraftStore {
  /** Resolves with whether there is a draft: a message that was never changed leaves none. */
  save(message: Message): Promise<boolean>;
  /** With `at`, it waits under Scheduled until then. */
  send(message: Message, at?: Moment): Promise<void>;
  discard(): Promise<void>;
}

/** A compose window's requests, one at a time, so that a late save cannot bring back a draft that was sent. */
export function useDraftStore(opened: Message, draftId: string | undefined): DraftStore {
  const [store] = useState<DraftStore>(() => {
    const draft = { id: draftId, saved: JSON.stringify(opened), isOver: false, queue: Promise.resolve() };
    const inTurn = (request: () => Promise<void>): Promise<void> => {
      draft.queue = draft.queue.catch(() => undefined).then(() => (draft.isOver ? undefined : request()));
      return draft.queue;
    };
    return {
      save: (message) =>
        inTurn(async () => {
          const text = JSON.stringify(message);
          if (text === draft.saved) return;
          const path = draft.id ? `drafts/${draft.id}` : 'drafts';
          draft.id = (await api<{ id: string }>(draft.id ? 'PUT' : 'POST', path, message)).id;
          draft.saved = text;
        }).then(() => draft.id !== undefined),
      send: (message, at) =>
        inTurn(async () => {
          await api('POST', at ? 'scheduled' : 'send', { ...message, at, draftId: draft.id });
          draft.isOver = true;
        }),
      discard: () =>
        inTurn(async () => {
          // It may have been discarded from the list already.
          if (draft.id) await api('DELETE', `drafts/${draft.id}`).catch(() => undefined);
          draft.isOver = true;
        }),
    };
  });
  return store;
}

export async function upload(file: File): Promise<FileView> {
  if (file.size > 5_000_000) throw new Error(`${file.name} is too large. An attachment may be 5 MB at most.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return api<FileView>('POST', 'files', { name: file.name, base64 });
}
