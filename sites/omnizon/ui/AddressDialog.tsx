import { type FormEvent, type ReactNode, use } from 'react';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { Address } from '../model.ts';
import { fieldsOf } from './forms.ts';
import { RefreshHeader } from './Header.tsx';
import { Choice, Field, FormActions } from './parts.tsx';

interface Props {
  /** Without an id, a new one. */
  address: Partial<Address>;
  regions: string[];
  onSaved(id: string): void;
  onClose(): void;
}

export function AddressDialog({ address, regions, onSaved, onClose }: Props): ReactNode {
  const refreshHeader = use(RefreshHeader);
  const { run, error, isBusy } = useSubmission();
  const title = address.id ? 'Edit address' : 'New address';
  const input = (name: keyof Address, label: string): ReactNode => (
    <Field label={label}>
      <input name={name} defaultValue={address[name]} />
    </Field>
  );
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    const fields = fieldsOf(event);
    const body = { ...fields, makeDefault: 'makeDefault' in fields };
    run(async () => {
      const { id } = await (address.id
        ? api<{ id: string }>('PUT', `addresses/${address.id}`, body)
        : api<{ id: string }>('POST', 'addresses', body));
      refreshHeader();
      onSaved(id);
      onClose();
    });
  };

  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <h2>{title}</h2>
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
        <FormActions label="Save address" error={error} isBusy={isBusy} onCancel={onClose} />
      </form>
    </Modal>
  );
}
