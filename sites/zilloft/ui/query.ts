import { useSearchParams } from 'wouter';

export interface Query {
  text: string;
  get(name: string): string;
  /** An empty value removes its name. Any change but one of page goes back to the first page. */
  set(changes: Record<string, string>): void;
  clear(): void;
}

/** The search, which lives in the address. */
export function useQuery(): Query {
  const [params, setParams] = useSearchParams();
  return {
    text: params.toString(),
    get: (name) => params.get(name) ?? '',
    set(changes) {
      const next = { ...Object.fromEntries(params), page: '', ...changes };
      setParams(Object.entries(next).filter(([, value]) => value));
    },
    clear: () => setParams({}),
  };
}
