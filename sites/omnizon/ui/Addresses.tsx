import { type ReactNode, use, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Address } from '../model.ts';
import type { AddressesView } from '../views.ts';
import { AddressDialog } from './AddressDialog.tsx';
import { RefreshHeader } from './Header.tsx';
import { addressText, Pending } from './parts.tsx';

export function Addresses(): ReactNode {
  const { data, error, reload } = useResource<AddressesView>('addresses');
  const [editing, setEditing] = useState<Partial<Address>>();
  const refreshHeader = use(RefreshHeader);
  const change = useSubmission();
  useTitle('Your addresses | Parcelwood');
  if (!data) return <Pending error={error} />;
  const send = (method: 'PUT' | 'DELETE', id: string, body?: object): void =>
    change.run(() => api(method, `addresses/${id}`, body).then(reload).then(refreshHeader));

  return (
    <div className="narrow">
      <div className="row spread">
        <h1>Your addresses</h1>
        <button type="button" className="primary" onClick={() => setEditing({})}>
          Add a new address
        </button>
      </div>
      <Refusal error={change.error} />
      {data.addresses.map((address) => (
        <article key={address.id} className="panel row spread">
          <div>
            <h2>
              {address.name} {address.id === data.defaultId && <span className="verified">Default</span>}
            </h2>
            <p>{addressText(address)}</p>
          </div>
          <div className="row">
            {address.id !== data.defaultId && (
              <button type="button" onClick={() => send('PUT', address.id, { ...address, makeDefault: true })}>
                Set as default
              </button>
            )}
            <button type="button" onClick={() => setEditing(address)}>
              Edit
            </button>
            <button type="button" onClick={() => send('DELETE', address.id)}>
              Remove
            </button>
          </div>
        </article>
      ))}
      {editing && (
        <AddressDialog
          address={editing}
          regions={data.regions}
          onSaved={reload}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
