import { BellRing, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Alert, AlertView } from '../model.ts';
import { DeadEnd, Field, FormDialog } from './parts.tsx';
import { dollars, queryOf, shell, shortDay } from './shell.ts';

interface ButtonProps {
  search: Pick<Alert, 'from' | 'to' | 'date' | 'cabin'>;
  label?: string;
  onSaved?(alerts: AlertView[]): void;
}

export function AlertButton({ search, label = 'Set a price alert', onSaved }: ButtonProps): ReactNode {
  const [, navigate] = useLocation();
  const [price, setPrice] = useState<string>();
  const { from, to, date, cabin } = search;
  const save = () =>
    api<AlertView[]>('POST', 'alerts', { from, to, date, cabin, dollars: Number(price?.replace(/[$,]/g, '')) }).then(
      onSaved ?? (() => navigate('/alerts')),
    );
  return (
    <>
      <button type="button" className="plain" onClick={() => setPrice('')}>
        {label}
      </button>
      {price !== undefined && (
        <FormDialog title="Price alert" action="Save alert" onSubmit={save} onClose={() => setPrice(undefined)}>
          <p>
            {from} to {to} on {shortDay(date)}, one way in {shell.cabins[cabin]}. We will write to {shell.user.email}.
          </p>
          <Field label="When the fare falls below ($)" inputMode="numeric" value={price} onText={setPrice} />
        </FormDialog>
      )}
    </>
  );
}

export function Alerts(): ReactNode {
  useTitle('Price alerts | Aerowick');
  const { data, error, set } = useResource<AlertView[]>('alerts');
  const removal = useSubmission();
  if (!data) return <DeadEnd message={error} />;
  return (
    <div className="wrap page">
      <h1>Price alerts</h1>
      <Refusal error={removal.error} />
      <ul className="panel stack">
        {data.map((alert) => {
          const { id, from, to, date, cabin, nowCents, belowCents } = alert;
          return (
            <li key={id} className="row">
              <BellRing size={20} />
              <b>
                <Link href={`/flights?${queryOf({ from, to, depart: date, cabin })}`}>
                  {from} to {to} · {shortDay(date)}
                </Link>
              </b>
              <span className="muted">{shell.cabins[cabin]}</span>
              <span className={nowCents < belowCents ? 'good' : undefined}>Now {dollars(nowCents)}</span>
              <span>Alert below {dollars(belowCents)}</span>
              <AlertButton search={alert} label="Change price" onSaved={set} />
              <button
                type="button"
                className="icon"
                aria-label="Remove alert"
                onClick={() => removal.run(() => api<AlertView[]>('DELETE', `alerts/${id}`).then(set))}
              >
                <Trash2 size={16} />
              </button>
            </li>
          );
        })}
        <li className="muted">To add one, search for a flight, and set an alert above its results.</li>
      </ul>
    </div>
  );
}
