import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import type { AddressesView, OrderView } from '../views.ts';
import { FormDialog } from './FormDialog.tsx';
import { addressText, Choice } from './parts.tsx';

interface Props {
  order: OrderView;
  onSaved(): void;
  onClose(): void;
}

export function RedirectDialog({ order, onSaved, onClose }: Props): ReactNode {
  const { data, error } = useResource<AddressesView>('addresses');
  const save = (fields: object): Promise<void> => api('PUT', `orders/${order.id}/address`, fields).then(onSaved);
  return (
    <FormDialog title={`Where should ${order.id} go?`} action="Ship there" onSubmit={save} onClose={onClose}>
      <Refusal error={error} />
      {data?.addresses.map((address) => (
        <Choice key={address.id} name="addressId" value={address.id} defaultChecked={address.id === order.address.id}>
          <b>{address.name}</b>, {addressText(address)}
        </Choice>
      ))}
      <p className="muted">Sales tax follows the address, so the total may change.</p>
    </FormDialog>
  );
}
