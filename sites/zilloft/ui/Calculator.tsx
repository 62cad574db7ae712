import { type ChangeEvent, type ReactNode, useState } from 'react';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { Payment } from '../payment.ts';
import { dollars } from './format.ts';

const COLORS = ['#b4532f', '#6f8d6b', '#dcae5b', '#8d7a94', '#5f8196'];

export function Calculator({ homeId }: { homeId: string }): ReactNode {
  const [loan, setLoan] = useState({ down: '20', years: '30', rate: '6.5' });
  const terms = useDebounced(new URLSearchParams(loan).toString(), 150);
  const { data, error } = useResource<Payment>(`homes/${homeId}/payment?${terms}`);
  const bind = (name: keyof typeof loan) => ({
    value: loan[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      setLoan({ ...loan, [name]: target.value }),
  });
  return (
    <section className="stack">
      <h2>Payment calculator</h2>
      <div className="row">
        <label className="field">
          Down payment (%)
          <input inputMode="decimal" {...bind('down')} />
        </label>
        <label className="field">
          Loan term
          <select {...bind('years')}>
            {[30, 20, 15, 10].map((years) => (
              <option key={years} value={years}>{`${years}-year fixed`}</option>
            ))}
          </select>
        </label>
        <label className="field">
          Interest rate (%)
          <input inputMode="decimal" {...bind('rate')} />
        </label>
      </div>
      <Refusal error={error} />
      {data && (
        <div className="panel stack">
          <div className="spread">
            <p>
              <output className="price">{dollars(data.totalCents)}</output> a month in total
            </p>
            <p className="muted">
              {dollars(data.downCents)} down, {dollars(data.loanCents)} borrowed
            </p>
          </div>
          <div className="shares">
            {data.parts.map(({ label, cents }, index) => (
              <span key={label} style={{ flex: cents, background: COLORS[index] }} />
            ))}
          </div>
          {data.parts.map(({ label, cents }, index) => (
            <p key={label} className="spread">
              <span>
                <i className="dot" style={{ background: COLORS[index] }} />
                {label}
              </span>{' '}
              <b>{dollars(cents)}</b>
            </p>
          ))}
        </div>
      )}
    </section>
  );
}
