import { type ReactNode, use } from 'react';
import { api } from '../../kit/ui/api.ts';
import type { Address } from '../model.ts';
import { FormDialog } from './FormDialog.tsx';
import { RefreshHeader } from './Header.tsx';
import { Choice, Field } from './parts.tsx';

interface Props {
  /** Without an id, a new one. */
  address: Partial<Address>;
  regions: string[];
  onSaved(id: string): void;
  onClose(): void;
}

export function AddressDialog({ address, regions, onSaved, onClose }: Props): ReactNode {
  const refreshHeader = use(RefreshHeader);
  const title = address.id ? 'Edit address' : 'New address';
  const input = (name: keyof Address, label: string): ReactNode => (
    <Field label={label}>
      <input name={name} defaultValue={address[name]} />
    </Field>
  );
  const save = async (fields: Record<string, string>): Promise<void> => {
    const body = { ...fields, makeDefault: 'makeDefault' in fields };
    const { id } = await (address.id
      ? api<{ id: string }>('PUT', `addresses/${address.id}`, body)
      : api<{ id: string }>('POST', 'addresses', body));
    refreshHeader();
    onSaved(id);
  };

  return (
    <FormDialog title={title} action="Save address" onSubmit={save} onClose={onClose}>
      {input('name', 'Full name')}
      {input('street', 'Street address')}
      {input('unit', 'Apartment or suite (optional)')}
      <div className="row">
        {input('city', 'City')}
        <Field label="State">
          <select name="region" defaultValue={address.region}>
            <option value="">Select</option>
            {regions.map((region) => (
              <option key={region}>{region}</option>
            ))}
          </select>
        </Field>
        {input('zip', 'ZIP code')}
      </div>
      <Choice type="checkbox" name="makeDefault">
        Make this my default address
      </Choice>
    </FormDialog>
  );
}
