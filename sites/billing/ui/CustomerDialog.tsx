import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import type { CustomerView } from '../model.ts';
import { CurrencyBox } from './CurrencyBox.tsx';
import { FormDialog } from './parts.tsx';

const LABELS = { name: 'Business name', contact: 'Contact person', email: 'Email', city: 'City' } as const;

interface Props {
  /** Absent for a new one. */
  customer?: CustomerView;
  onSaved(id: string): void;
  onClose(): void;
}

export function CustomerDialog({ customer, onSaved, onClose }: Props): ReactNode {
  const [currency, setCurrency] = useState(customer?.currency ?? 'USD');
  const save = async (fields: FormData): Promise<void> => {
    const details = { ...Object.fromEntries(fields), currency };
    const { id } = await api<{ id: string }>(
      customer ? 'PUT' : 'POST',
      customer ? `customers/${customer.id}` : 'customers',
      details,
    );
    onSaved(id);
  };
  return (
    <FormDialog
      title={customer ? 'Change details' : 'Add a customer'}
      action="Save customer"
      onSubmit={save}
      onClose={onClose}
    >
      {(['name', 'contact', 'email', 'city'] as const).map((key) => (
        <label key={key}>
          {LABELS[key]}
          <input name={key} defaultValue={customer?.[key]} />
        </label>
      ))}
      <CurrencyBox value={currency} onChange={setCurrency} />
      <small>A customer adds or changes their card themselves, when they pay an invoice.</small>
    </FormDialog>
  );
}
