import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { OrderView } from '../views.ts';
import { ScheduleDialog } from './CheckoutDialogs.tsx';
import { useCart } from './cart-context.ts';
import { slotLabel } from './format.ts';
import { FormDialog, Problem } from './parts.tsx';
import { ReplaceCart } from './ReplaceCart.tsx';

interface Props {
  order: Pick<OrderView, 'id' | 'status' | 'mode' | 'slot' | 'restaurant'>;
  onChange(): void;
}

const STATUSES = { placed: 'Order received', scheduled: 'Scheduled', delivered: 'Delivered', cancelled: 'Cancelled' };

export function Status({ order: { status, mode, slot } }: Pick<Props, 'order'>): ReactNode {
  return (
    <span className={`status ${status}`}>
      {status === 'delivered' && mode === 'pickup' ? 'Picked up' : STATUSES[status]}
      {slot && status === 'scheduled' && ` for ${slotLabel(slot)}`}
    </span>
  );
}

export function OrderActions({ order: { id, status, slot, restaurant }, onChange }: Props): ReactNode {
  const { cart, change } = useCart();
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'cancel' | 'replace' | 'move'>();
  const reordering = useSubmission();
  const cancelling = useSubmission();
  const close = (): void => setDialog(undefined);
  const reorder = (replace: boolean): Promise<void> =>
    change('POST', `orders/${id}/reorder`, { replace }).then(() => navigate('/checkout'));
  const hasOtherCart = cart.restaurant && cart.restaurant.id !== restaurant.id;
  async function cancel(): Promise<void> {
    await api('POST', `orders/${id}/cancel`, {});
    close();
    onChange();
  }
  return (
    <div className="row actions">
      {status === 'scheduled' && (
        <button type="button" className="button" onClick={() => setDialog('move')}>
          Change time
        </button>
      )}
      {(status === 'placed' || status === 'scheduled') && (
        <button type="button" className="button" onClick={() => setDialog('cancel')}>
          Cancel order
        </button>
      )}
      <button
        type="button"
        className="button"
        disabled={reordering.isBusy}
        onClick={() => (hasOtherCart ? setDialog('replace') : reordering.run(() => reorder(false)))}
      >
        Reorder
      </button>
      <Problem error={reordering.error} />
      {dialog === 'replace' && <ReplaceCart name={restaurant.name} onReplace={() => reorder(true)} onClose={close} />}
      {dialog === 'move' && (
        <ScheduleDialog
          of={`orders/${id}`}
          slot={slot}
          onSave={(chosen) => api('PUT', `orders/${id}/slot`, chosen).then(onChange)}
          onClose={close}
        />
      )}
      {dialog === 'cancel' && (
        <FormDialog
          title="Cancel this order?"
          action="Yes, cancel it"
          dismiss="Keep order"
          status={cancelling}
          onSubmit={() => cancelling.run(cancel)}
          onClose={close}
        >
          <p>
            Order {id} from <b>{restaurant.name}</b>
            {slot && `, due ${slotLabel(slot)},`} will be refunded in full. This cannot be undone.
          </p>
        </FormDialog>
      )}
    </div>
  );
}
