import type { ReactNode } from 'react';
import type { PassengerDetails } from '../model.ts';
import { Field } from './parts.tsx';

export const NOBODY: PassengerDetails = { firstName: '', lastName: '', birthDate: '' };

interface Props {
  value: PassengerDetails;
  onChange(value: PassengerDetails): void;
}

export function PassengerFields({ value, onChange }: Props): ReactNode {
  const bind = (key: keyof PassengerDetails) => ({
    value: value[key],
    onText: (text: string) => onChange({ ...value, [key]: text }),
  });
  return (
    <div className="fields">
      <Field label="First name" {...bind('firstName')} />
      <Field label="Last name" {...bind('lastName')} />
      <Field label="Date of birth" type="date" {...bind('birthDate')} />
    </div>
  );
}
