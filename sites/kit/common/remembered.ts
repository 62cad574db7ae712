const MAX_ENTRIES = 10_000;

/** A pure function that works out each value once. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (values.size >= MAX_ENTRIES) values.clear();
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
