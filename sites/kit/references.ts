/** For an invariant: each of these ids is that of one of the entities. */
export function allExist(ids: readonly string[], entities: readonly { id: string }[]): boolean {
  const known = new Set(entities.map(({ id }) => id));
  return ids.every((id) => known.has(id));
}

export function allDiffer(values: readonly string[]): boolean {
  return new Set(values.map((value) => value.toLowerCase())).size === values.length;
}
