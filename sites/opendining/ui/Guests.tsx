import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { ReservationDetails } from '../pages.ts';

export function Guests({ reservation, onChange }: { reservation: ReservationDetails; onChange(): void }): ReactNode {
  const { id, guests, phone } = reservation;
  const { run, error, isBusy } = useSubmission();
  const invite = (fields: FormData): void =>
    run(() => api('POST', `reservations/${id}/invitations`, { email: fields.get('email') }).then(onChange));
  return (
    <section className="form guests">
      <header className="rule">
        <h2>Who is coming</h2>
        <a href={`${setup.base}api/reservations/${id}/calendar`} download>
          Add to calendar
        </a>
      </header>
      <p className="quiet">The restaurant can reach you at {phone}.</p>
      {guests.map((guest) => (
        <p key={guest.id} className="actions">
          {guest.email}
          <button type="button" onClick={() => run(() => api('DELETE', `invitations/${guest.id}`).then(onChange))}>
            Uninvite
          </button>
        </p>
      ))}
      <Form key={guests.length} className="actions" onSubmit={invite}>
        <input name="email" size={34} placeholder="A guest’s email" autoComplete="off" />
        <button type="submit" disabled={isBusy}>
          Send invitation
        </button>
      </Form>
      <Refusal error={error} />
    </section>
  );
}
