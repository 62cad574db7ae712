import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { ProductRow } from '../model.ts';
import { formatInterval } from './format.ts';
import { Badge, Facts, FormDialog, Heading } from './parts.tsx';
import { type Columns, List } from './Table.tsx';

const COLUMNS: Columns<ProductRow> = {
  Product: ({ id, name }) => <Link href={`/products/${id}`}>{name}</Link>,
  Price: ({ cents, currency }) => formatCents(cents, { currency }),
  Currency: ({ currency }) => currency,
  Billed: ({ interval }) => formatInterval(interval),
  Status: ({ status }) => <Badge status={status} />,
  Created: ({ day }) => formatDay(day),
};

export function Products(): ReactNode {
  return (
    <>
      <Heading title="Products">
        <Link href="/products/new" className="button primary">
          <Plus /> Add product
        </Link>
      </Heading>
      <List list="products" dated="Created" statuses={['Active', 'Archived']} columns={COLUMNS} />
    </>
  );
}

export function ProductPage({ id }: { id: string }): ReactNode {
  const { data: product, error, reload } = useResource<ProductRow>(`products/${id}`);
  const [, navigate] = useLocation();
  const [isDeleting, setDeleting] = useState(false);
  const archiving = useSubmission();
  if (!product) return error && <Heading title={error} />;
  const { cents, currency, isArchived } = product;
  return (
    <>
      <Heading kind="Product" title={product.name} status={product.status}>
        <Link href={`/products/${id}/edit`} className="button">
          Edit
        </Link>
        <button
          type="button"
          onClick={() => archiving.run(() => api('PATCH', `products/${id}`, { isArchived: !isArchived }).then(reload))}
        >
          {isArchived ? 'Restore' : 'Archive'}
        </button>
        <button type="button" title="Delete product" onClick={() => setDeleting(true)}>
          <Trash2 />
        </button>
      </Heading>
      <Refusal error={archiving.error} />
      <Facts
        facts={{
          Price: formatCents(cents, { currency }),
          Currency: currency,
          Billed: formatInterval(product.interval),
          Created: formatDay(product.day),
        }}
      />
      {product.description && <p className="note">{product.description}</p>}
      {isDeleting && (
        <FormDialog
          title={`Delete ${product.name}?`}
          action="Delete for good"
          onClose={() => setDeleting(false)}
          onSubmit={() => api('DELETE', `products/${id}`).then(() => navigate('/products'))}
        >
          <p>Its price is deleted with it. This cannot be undone.</p>
        </FormDialog>
      )}
    </>
  );
}
