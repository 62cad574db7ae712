import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatCents } from '../../kit/common/money.ts';
import type { Item } from '../model.ts';
import { type Priced, partsOf, totalOf } from './money.ts';
import { type Columns, Table } from './Table.tsx';

const COLUMNS: Columns<Item & { id: string; currency: string }> = {
  Product: ({ productId, name }) =>
    productId ? (
      <Link className="plain" href={`/products/${productId}`}>
        {name}
      </Link>
    ) : (
      name
    ),
  Quantity: ({ quantity }) => quantity,
  'Unit price': (row) => formatCents(row.unitCents, row),
  Amount: (row) => formatCents(row.quantity * row.unitCents, row),
};

interface Props {
  bill: Omit<Priced, 'lines'> & { lines: Item[] };
  currency: string;
}

export function Items({ bill, currency }: Props): ReactNode {
  return (
    <section>
      <h2>Items</h2>
      <Table columns={COLUMNS} rows={bill.lines.map((line, at) => ({ ...line, id: `${at}`, currency }))} />
      {Boolean(bill.discountPercent || bill.taxPercent) && <Totals bill={bill} currency={currency} />}
    </section>
  );
}

export function Totals({ bill, currency }: Props): ReactNode {
  const rows: [string, number][] = [...partsOf(bill, currency), [`Total in ${currency}`, totalOf(bill, currency)]];
  return (
    <dl className="totals">
      {rows.map(([name, cents]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatCents(cents, { currency })}</dd>
        </div>
      ))}
    </dl>
  );
}
