import { useSearchParams } from 'wouter';

/** The address's query, and a setter that drops an empty value and goes back to the first page. */
export function useQuery(): [URLSearchParams, (name: string, value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (name: string, value: string): void => {
    const next = new URLSearchParams(params);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next);
  };
  return [params, set];
}
