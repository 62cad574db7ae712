import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Choices, Item } from '../model.ts';
import { centsOf } from './money.ts';

/** An item as it is being typed. */
export interface TypedLine {
  key: number;
  productId: string;
  name: string;
  quantity: string;
  price: string;
}

const CUSTOM = 'custom';

export const blankLine = (key = 0): TypedLine => ({ key, productId: '', name: '', quantity: '1', price: '' });

export function typedLines(items: Item[]): TypedLine[] {
  return items.map(({ productId, name, quantity, unitCents }, key) => ({
    key,
    productId: productId || CUSTOM,
    name,
    quantity: `${quantity}`,
    price: `${unitCents / 100}`,
  }));
}

/** What cannot be read is NaN, which the server refuses. */
export function itemsOf(lines: TypedLine[], currency: string): Item[] {
  return lines.map(({ productId, name, quantity, price }) => ({
    productId: productId === CUSTOM ? '' : productId,
    name: productId === CUSTOM ? name : '',
    quantity: Number(quantity),
    unitCents: centsOf(price, currency) ?? Number.NaN,
  }));
}

interface Props {
  lines: TypedLine[];
  products: Choices['products'];
  /** Whether prices may be set, and items described freely. */
  isInvoice?: boolean;
  onChange(lines: TypedLine[]): void;
}

export function LineFields({ lines, products, isInvoice, onChange }: Props): ReactNode {
  const change = (line: TypedLine, part: Partial<TypedLine>): void =>
    onChange(lines.map((other) => (other === line ? { ...line, ...part } : other)));
  const choose = (line: TypedLine, productId: string): void => {
    const product = products.find(({ id }) => id === productId);
    change(line, { productId, name: product?.name ?? '', price: product ? `${product.cents / 100}` : '' });
  };
  const field = (line: TypedLine, label: string, key: 'name' | 'quantity' | 'price'): ReactNode => (
    <label className={key === 'name' ? undefined : 'narrow'}>
      {label}
      <input value={line[key]} onChange={({ target }) => change(line, { [key]: target.value })} />
    </label>
  );
  return (
    <>
      {lines.map((line, at) => (
        <div key={line.key} role="group" aria-label={`Item ${at + 1}`} className="line">
          <label>
            Product
            <select value={line.productId} onChange={({ target }) => choose(line, target.value)}>
              <option value="">Choose…</option>
              {![CUSTOM, '', ...products.map(({ id }) => id)].includes(line.productId) && (
                <option value={line.productId}>{line.name}</option>
              )}
              {products.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
              {isInvoice && <option value={CUSTOM}>Something else</option>}
            </select>
          </label>
          {line.productId === CUSTOM && field(line, 'Description', 'name')}
          {field(line, 'Quantity', 'quantity')}
          {isInvoice && field(line, 'Unit price', 'price')}
          <button
            type="button"
            title="Remove item"
            disabled={lines.length === 1}
            onClick={() => onChange(lines.filter((other) => other !== line))}
          >
            <X />
          </button>
        </div>
      ))}
      <button
        type="button"
        className="add-line"
        onClick={() => onChange([...lines, blankLine((lines.at(-1)?.key ?? 0) + 1)])}
      >
        <Plus /> Add item
      </button>
    </>
  );
}

interface CustomerProps {
  customers: Choices['customers'];
  value: string;
  onChange(id: string): void;
}

export function CustomerField({ customers, value, onChange }: CustomerProps): ReactNode {
  return (
    <label>
      Customer
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="">Choose…</option>
        {customers.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The customer's currency, and the products that are priced in it. */
export function offerTo(
  customerId: string,
  { customers, products }: Choices,
): { currency: string; products: Choices['products'] } {
  const currency = customers.find(({ id }) => id === customerId)?.currency ?? 'USD';
  return { currency, products: products.filter((product) => product.currency === currency) };
}
