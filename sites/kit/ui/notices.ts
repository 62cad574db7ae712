import { createContext, use } from 'react';
import { api, messageOf } from './api.ts';

/** Hands the `notify` of `useNotice` to everything below it. */
export const NoticeContext = createContext<(message: string) => void>(() => undefined);

export function useNotify(): (message: string) => void {
  return use(NoticeContext);
}

/** Like `api`, but a refusal becomes a notice, and the reply is then undefined. */
export function useSend(): <Reply = object>(...request: Parameters<typeof api>) => Promise<Reply | undefined> {
  const notify = useNotify();
  return <Reply>(...request: Parameters<typeof api>) =>
    api<Reply>(...request).catch((error: unknown) => void notify(messageOf(error)));
}
