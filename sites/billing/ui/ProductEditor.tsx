import { type ChangeEvent, type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Interval, Product } from '../model.ts';
import { CurrencyBox } from './CurrencyBox.tsx';
import { formatInterval } from './format.ts';
import { centsOf } from './money.ts';
import { Heading } from './parts.tsx';

const UNITS: Interval['unit'][] = ['day', 'week', 'month', 'year'];
const PRESETS: Record<string, Interval> = {
  Daily: { count: 1, unit: 'day' },
  Weekly: { count: 1, unit: 'week' },
  Monthly: { count: 1, unit: 'month' },
  'Every 3 months': { count: 3, unit: 'month' },
  'Every 6 months': { count: 6, unit: 'month' },
  Yearly: { count: 1, unit: 'year' },
};

function fieldsOf(product: Product | undefined) {
  const period = product?.interval ? formatInterval(product.interval) : 'Monthly';
  return {
    name: product?.name ?? '',
    description: product?.description ?? '',
    amount: product ? `${product.cents / 100}` : '',
    currency: product?.currency ?? 'USD',
    pricing: product?.interval === null ? 'One-off' : 'Recurring',
    period: period in PRESETS ? period : 'Custom',
    count: `${product?.interval?.count ?? 1}`,
    unit: product?.interval?.unit ?? 'month',
  };
}

export function NewProduct(): ReactNode {
  return <ProductEditor />;
}

export function EditProduct({ id }: { id: string }): ReactNode {
  const { data, error } = useResource<Product>(`products/${id}`);
  return data ? <ProductEditor product={data} /> : error && <Heading title={error} />;
}

function ProductEditor({ product }: { product?: Product }): ReactNode {
  const [, navigate] = useLocation();
  const [fields, setFields] = useState(fieldsOf(product));
  const { run, error, isBusy } = useSubmission();
  const bind = (key: keyof typeof fields) => ({
    value: fields[key],
    onChange: ({ target }: ChangeEvent<{ value: string } & HTMLElement>) =>
      setFields({ ...fields, [key]: target.value }),
  });

  const { name, description, currency, period } = fields;
  const cents = centsOf(fields.amount, currency);
  const interval =
    fields.pricing === 'One-off' ? null : (PRESETS[period] ?? { count: Number(fields.count), unit: fields.unit });
  const path = product ? `products/${product.id}` : 'products';
  const save = async (): Promise<void> => {
    const { id } = await api<{ id: string }>(product ? 'PUT' : 'POST', path, {
      name,
      description,
      cents,
      currency,
      interval,
    });
    navigate(`/products/${id}`);
  };

  return (
    <>
      <Heading kind="Product" title={product ? `Edit ${product.name}` : 'Add a product'} />
      <div className="editor">
        <Form noValidate onSubmit={() => run(save)}>
          <label>
            Name
            <input {...bind('name')} />
          </label>
          <label>
            Description (optional)
            <textarea rows={2} {...bind('description')} />
          </label>
          <h2>Price</h2>
          <div className="choices">
            {['Recurring', 'One-off'].map((pricing) => (
              <label key={pricing}>
                <input
                  type="radio"
                  name="pricing"
                  {...bind('pricing')}
                  value={pricing}
                  checked={pricing === fields.pricing}
                />{' '}
                {pricing}
              </label>
            ))}
          </div>
          <div className="pair">
            <label>
              Amount
              <input inputMode="decimal" placeholder="0.00" {...bind('amount')} />
            </label>
            <CurrencyBox value={currency} onChange={(code) => setFields({ ...fields, currency: code })} />
          </div>
          {interval && (
            <label>
              Billing period
              <select {...bind('period')}>
                {[...Object.keys(PRESETS), 'Custom'].map((option) => (
                  <option key={option}>{option}</option>
                ))}
              </select>
            </label>
          )}
          {interval && period === 'Custom' && (
            <div className="pair">
              <label>
                Bill every
                <input type="number" min={1} {...bind('count')} />
              </label>
              <label>
                Unit
                <select {...bind('unit')}>
                  {UNITS.map((unit) => (
                    <option key={unit} value={unit}>
                      {unit}s
                    </option>
                  ))}
                </select>
              </label>
            </div>
          )}
          <Refusal error={error} />
          <div className="actions">
            <Link href={`/${path}`} className="button">
              Cancel
            </Link>
            <button type="submit" className="primary" disabled={isBusy}>
              Save product
            </button>
          </div>
        </Form>
        <aside className="preview">
          <small>What a customer will see</small>
          <b>{name || 'Untitled product'}</b>
          <strong>{formatCents(cents ?? 0, { currency })}</strong>
          <span>{formatInterval(interval)}</span>
        </aside>
      </div>
    </>
  );
}
