import { useEffect, useState } from 'react';

/** State that is kept in the address's query, so that a reload or the Back button finds it again. */
export function useAddress<Values extends Record<string, string>>(
  blank: Values,
): [Values, (values: Values) => void, string] {
  const [values, setValues] = useState<Values>({
    ...blank,
    ...Object.fromEntries(new URLSearchParams(location.search)),
  });
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  useEffect(
    () => history.replaceState(null, '', `${location.pathname}${query && `?${query}`}${location.hash}`),
    [query],
  );
  return [values, setValues, query];
}
