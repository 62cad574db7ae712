import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Address } from '../model.ts';
import { useCart } from './cart-context.ts';
import { addressLabel } from './format.ts';
import { Chip, FormDialog, Problem } from './parts.tsx';

const FIELDS = [
  ['label', 'Label'],
  ['street', 'Street address'],
  ['unit', 'Apartment or suite (optional)'],
  ['zip', 'ZIP code'],
  ['instructions', 'Courier instructions (optional)'],
] as const;

export function Addresses(): ReactNode {
  const { cart, change } = useCart();
  const { error, run } = useSubmission();
  const [form, setForm] = useState<{ address?: Address }>();
  const [doomed, setDoomed] = useState<Address>();
  useTitle('Addresses | Forklane');
  return (
    <div className="narrow">
      <div className="spread">
        <h1 className="hello">Your addresses</h1>
        <button type="button" className="button primary" onClick={() => setForm({})}>
          Add an address
        </button>
      </div>
      <Problem error={error} />
      {cart.addresses.map((address) => (
        <article key={address.id} className="panel spread">
          <div>
            <h3>{address.label}</h3>
            <p>{addressLabel(address)}</p>
            {address.instructions && <p className="muted">{address.instructions}</p>}
          </div>
          <div className="row">
            <Chip
              isOn={cart.addressId === address.id}
              onClick={() => run(() => change('PATCH', 'cart', { addressId: address.id }))}
            >
              Deliver here
            </Chip>
            <button type="button" className="icon" aria-label="Edit" onClick={() => setForm({ address })}>
              <Pencil size={18} />
            </button>
            <button type="button" className="icon" aria-label="Delete" onClick={() => setDoomed(address)}>
              <Trash2 size={18} />
            </button>
          </div>
        </article>
      ))}
      {form && <AddressDialog address={form.address} onClose={() => setForm(undefined)} />}
      {doomed && <DeleteDialog address={doomed} onClose={() => setDoomed(undefined)} />}
    </div>
  );
}

export function AddressDialog({ address, onClose }: { address?: Address; onClose(): void }): ReactNode {
  const { change } = useCart();
  const status = useSubmission();
  const save = (fields: object): Promise<void> =>
    address ? change('PUT', `addresses/${address.id}`, fields) : change('POST', 'addresses', fields);
  return (
    <FormDialog
      title={address ? 'Edit address' : 'New address'}
      action="Save address"
      status={status}
      onSubmit={(form) => status.run(() => save(Object.fromEntries(form)).then(onClose))}
      onClose={onClose}
    >
      {FIELDS.map(([name, label]) => (
        <label key={name} className="field">
          {label}
          <input name={name} defaultValue={address?.[name]} autoComplete="off" />
        </label>
      ))}
    </FormDialog>
  );
}

function DeleteDialog({ address, onClose }: { address: Address; onClose(): void }): ReactNode {
  const { change } = useCart();
  const status = useSubmission();
  return (
    <FormDialog
      title={`Delete ${address.label}?`}
      action="Delete address"
      dismiss="Keep it"
      status={status}
      onSubmit={() => status.run(() => change('DELETE', `addresses/${address.id}`).then(onClose))}
      onClose={onClose}
    >
      <p>Orders already placed will still go to {addressLabel(address)}.</p>
    </FormDialog>
  );
}
