import { type ReactNode, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Offer, Pay } from '../model.ts';
import type { Profile } from '../views.ts';
import { JobField, MoneyField, PayField, TextField } from './fields.tsx';
import { Byline, Heading, Problem } from './parts.tsx';

export function OfferForm({ freelancerId }: { freelancerId: string }): ReactNode {
  const [, navigate] = useLocation();
  const [parameters] = useSearchParams();
  const { data: person, error } = useResource<Profile>(`talent/${freelancerId}`);
  const [form, setForm] = useState({
    jobId: parameters.get('job') ?? '',
    pay: 'hourly' as Pay,
    amountCents: 0,
    hours: '40',
    start: '',
    note: '',
  });
  const sending = useSubmission();
  if (!person) return <Problem error={error} />;

  const change = (fields: Partial<typeof form>): void => setForm({ ...form, ...fields });
  const isHourly = form.pay === 'hourly';
  const send = async (): Promise<void> => {
    const { hours, ...terms } = form;
    const offer = await api<Offer>('POST', 'offers', {
      ...terms,
      freelancerId,
      weeklyHours: isHourly ? Number(hours) : null,
    });
    navigate(`/offers/${offer.id}?sent=1`, { replace: true });
  };

  return (
    <>
      <Heading title="Send an offer" />
      <section className="card stack narrow">
        <Byline person={person} />
        <JobField value={form.jobId} onChange={(jobId) => change({ jobId })} />
        <PayField value={form.pay} onChange={(pay) => change({ pay, amountCents: 0 })} />
        <div className="row">
          <MoneyField
            key={form.pay}
            label={isHourly ? 'Hourly rate' : 'Total price'}
            value={form.amountCents}
            onChange={(amountCents) => change({ amountCents })}
          />
          {isHourly && (
            <label className="field">
              Weekly limit, in hours
              <input type="number" value={form.hours} onChange={({ target }) => change({ hours: target.value })} />
            </label>
          )}
          <label className="field">
            Start date
            <input
              type="date"
              min={setup.today}
              value={form.start}
              onChange={({ target }) => change({ start: target.value })}
            />
          </label>
        </div>
        <TextField label="Note (optional)" rows={2} value={form.note} onChange={(note) => change({ note })} />
        <Problem error={sending.error} />
        <div className="actions">
          <button type="button" className="primary" disabled={sending.isBusy} onClick={() => sending.run(send)}>
            Send offer
          </button>
          <Link href={`/talent/${freelancerId}`} className="button">
            Cancel
          </Link>
          <span className="muted">It becomes a contract as soon as it is accepted.</span>
        </div>
      </section>
    </>
  );
}
