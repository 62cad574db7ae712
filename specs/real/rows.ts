import { required } from '../../sites/kit/index.ts';

export function rowWhere<Row extends object>(rows: Row[], wanted: Partial<Row>): Row {
  const matches = (row: Row): boolean =>
    Object.entries(wanted).every(([key, value]) => Reflect.get(row, key) === value);
  return required(rows.find(matches), `a row with ${JSON.stringify(wanted)}`);
}

/** Gives a function that lists the rows which the table has gained since. */
export function addedTo<Row extends { id: number }>(table: Row[]): () => Row[] {
  const known = new Set(table.map(({ id }) => id));
  return () => table.filter(({ id }) => !known.has(id));
}
