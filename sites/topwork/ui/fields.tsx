import { type ReactNode, useState } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Pay } from '../model.ts';
import type { JobChoice } from '../views.ts';
import { Options } from './filters.tsx';

interface Field<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** In cents. Text that is no amount counts as 0, which the server refuses. */
export function MoneyField({ label, value, onChange }: Field<number> & { label: string }): ReactNode {
  const [text, setText] = useState(value ? (value / 100).toFixed(2) : '');
  return (
    <label className="field">
      {label}
      <input
        inputMode="decimal"
        placeholder="$0.00"
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          onChange(
            Math.round(Number(target.value.replace(/[$,\s]|usd|(\/|per|an?)\s*(hr?|hour)\s*$/gi, '')) * 100) || 0,
          );
        }}
      />
    </label>
  );
}

export function TextField({
  label,
  value,
  onChange,
  rows = 3,
}: Field<string> & { label: string; rows?: number }): ReactNode {
  return (
    <label className="field">
      {label}
      <textarea rows={rows} value={value} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

interface RadiosProps<Value> extends Field<Value> {
  legend: string;
  choices: readonly Value[];
  labelOf?(value: Value): string;
}

export function Radios<Value extends string>({
  legend,
  choices,
  labelOf = String,
  value,
  onChange,
}: RadiosProps<Value>): ReactNode {
  return (
    <fieldset className="radios">
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={legend} checked={choice === value} onChange={() => onChange(choice)} />
          {labelOf(choice)}
        </label>
      ))}
    </fieldset>
  );
}

export function PayField(field: Field<Pay>): ReactNode {
  const labelOf = (pay: Pay): string => (pay === 'fixed' ? 'Fixed price' : 'By the hour');
  return <Radios<Pay> legend="How will you pay?" choices={['hourly', 'fixed']} labelOf={labelOf} {...field} />;
}

export function JobField({ value, onChange }: Field<string>): ReactNode {
  const { data = [] } = useResource<JobChoice[]>('open-jobs');
  return (
    <label className="field">
      Job
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        <Options choices={[['', 'Choose an open job'], ...data.map(({ id, title }) => [id, title] as const)]} />
      </select>
    </label>
  );
}
