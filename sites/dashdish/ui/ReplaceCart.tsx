import type { ReactNode } from 'react';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useCart } from './cart-context.ts';
import { FormDialog } from './parts.tsx';

export function ReplaceCart({
  name,
  onReplace,
  onClose,
}: {
  name: string;
  onReplace(): Promise<void>;
  onClose(): void;
}): ReactNode {
  const { cart } = useCart();
  const status = useSubmission();
  return (
    <FormDialog
      title="Start a new cart?"
      action="Start new cart"
      dismiss="Keep my cart"
      status={status}
      onSubmit={() => status.run(onReplace)}
      onClose={onClose}
    >
      <p>
        A cart holds one restaurant at a time. Ordering from <b>{name}</b> removes your items from{' '}
        <b>{cart.restaurant?.name}</b>.
      </p>
    </FormDialog>
  );
}
