import { type Context, type RefObject, use, useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { api, messageOf } from './api.ts';
import { later } from './later.ts';

const layers: object[] = [];

/** Calls `onEscape` on Escape, for the topmost open layer alone. */
export function useEscape(onEscape: () => void): void {
  const close = useEffectEvent(onEscape);
  useEffect(() => {
    const layer = {};
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.defaultPrevented || layers.at(-1) !== layer) return;
      event.preventDefault();
      close();
    };
    layers.push(layer);
    document.addEventListener('keydown', onKey);
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      document.removeEventListener('keydown', onKey);
    };
  }, []);
}

/**
 * For a popover, while it is mounted: dismisses it on Escape, or on a press outside its parent element. Put the
 * popover and its trigger in one parent, and the returned ref on the popover.
 */
export function useDismiss<E extends HTMLElement>(onDismiss: () => void): RefObject<E | null> {
  const popover = useRef<E>(null);
  const dismiss = useEffectEvent(onDismiss);
  useEscape(onDismiss);
  useEffect(() => {
    const onPress = ({ target }: PointerEvent): void => {
      if (target instanceof Node && !popover.current?.parentElement?.contains(target)) dismiss();
    };
    document.addEventListener('pointerdown', onPress);
    return () => document.removeEventListener('pointerdown', onPress);
  }, []);
  return popover;
}

export function useDebounced<T>(value: T, delayMs: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    if (Object.is(value, settled)) return;
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, settled, delayMs]);
  return settled;
}

export interface Resource<Data> {
  /** The last reply; it stays while the next one loads. */
  data: Data | undefined;
  error: string | undefined;
  reload(): void;
  set(data: Data): void;
}

/** Loads `GET api/<path>` whenever the path changes, and ignores a reply that a newer request has overtaken. */
export function useResource<Data>(path: string | undefined): Resource<Data> {
  const [reply, setReply] = useState<{ data?: Data; error?: string }>({});
  const latest = useRef(0);
  const reload = useCallback(() => {
    const request = ++latest.current;
    if (path === undefined) return setReply({});
    void api<Data>('GET', path)
      .then(
        (data) => ({ data }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((next) => request === latest.current && setReply(next));
  }, [path]);
  useEffect(reload, [reload]);
  return { data: reply.data, error: reply.error, reload, set: (data) => setReply({ data }) };
}

/** A message that clears itself, for a toast. */
export function useNotice(durationMs = 6000): [string | undefined, (message: string) => void] {
  const [notice, setNotice] = useState<{ message: string }>();
  useEffect(() => notice && later(() => setNotice(undefined), durationMs), [notice, durationMs]);
  return [notice?.message, useCallback((message: string) => setNotice({ message }), [])];
}

/** The value of a context that has no default. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (value === undefined) throw new Error('This component needs its context’s provider above it.');
  return value;
}
