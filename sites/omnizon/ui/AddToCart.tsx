import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useNotice } from '../../kit/ui/hooks.ts';
import type { Item } from '../model.ts';
import { RefreshHeader } from './Header.tsx';

interface Props {
  item: Item;
  label?: string;
  className?: string;
}

export function AddToCart({ item, label = 'Add to cart', className = 'primary' }: Props): ReactNode {
  const refreshHeader = use(RefreshHeader);
  const { run, error, isBusy } = useSubmission();
  const [notice, notify] = useNotice();
  const add = async (): Promise<void> => {
    await api('POST', 'cart', item);
    refreshHeader();
    notify('Added to your cart.');
  };
  return (
    <>
      <button type="button" className={className} disabled={isBusy} onClick={() => run(add)}>
        {label}
      </button>
      <Refusal error={error} />
      {notice && !error && (
        <p role="status" className="good">
          {notice} <Link href="/cart">View cart</Link>
        </p>
      )}
    </>
  );
}
