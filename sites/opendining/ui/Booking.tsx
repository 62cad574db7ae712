import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { formatTime } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Details, Sitting } from '../model.ts';
import type { Profile, ReservationView, Summary, TableCheck } from '../pages.ts';
import { Picture } from './Picture.tsx';
import { Missing } from './parts.tsx';
import { DayPicker, FreeTimes, PartyPicker } from './pickers.tsx';
import { longDay, partyLabel, queryOf, shell, useQuery } from './query.ts';

type Notes = Omit<Details, keyof Sitting>;

export function Booking({ id }: { id: string }): ReactNode {
  useTitle('Complete your reservation | Tablenook');
  const { data: restaurant, error } = useResource<Profile>(`restaurants/${id}`);
  const { sitting } = useQuery();
  const [, navigate] = useLocation();
  if (!restaurant) return <Missing message={error} />;

  const book = async (notes: Notes): Promise<void> => {
    const made = await api<{ id: string }>('POST', 'reservations', { restaurantId: id, ...sitting, ...notes });
    navigate(`/reservations/${made.id}`, { replace: true });
  };
  return (
    <div className="page split">
      <NotesForm
        title="Complete your reservation"
        action="Confirm reservation"
        initial={{ occasion: null, request: '', phone: shell.diner.phone }}
        onSubmit={book}
      >
        <Warnings restaurantId={id} sitting={sitting} />
      </NotesForm>
      <Ticket heading="Your table" restaurant={restaurant} sitting={sitting}>
        <Link href={`/r/${id}?${queryOf(sitting)}`}>Choose another time</Link>
      </Ticket>
    </div>
  );
}

export function Change({ id }: { id: string }): ReactNode {
  useTitle('Change your reservation | Tablenook');
  const { data: reservation, error } = useResource<ReservationView>(`reservations/${id}`);
  const [edits, setEdits] = useState<Partial<Sitting>>({});
  const [, navigate] = useLocation();
  if (!reservation) return <Missing message={error} />;
  if (reservation.status !== 'confirmed') return <Missing message="This reservation is no longer active." />;

  const { day, time, party, occasion, request, phone, restaurant } = { ...reservation, ...edits };
  const save = async (notes: Notes): Promise<void> => {
    await api('PUT', `reservations/${id}`, { day, time, party, ...notes });
    navigate(`/reservations/${id}?changed=1`, { replace: true });
  };
  return (
    <div className="page split">
      <NotesForm
        title="Change your reservation"
        action="Save changes"
        initial={{ occasion, request, phone }}
        onSubmit={save}
      >
        <div className="pair">
          <DayPicker value={day} onChange={(next) => setEdits({ ...edits, day: next })} />
          <PartyPicker value={party} onChange={(next) => setEdits({ ...edits, party: next })} />
        </div>
        <FreeTimes
          restaurantId={restaurant.id}
          day={day}
          party={party}
          changing={{ id, time }}
          onChoose={(next) => setEdits({ ...edits, time: next })}
          onDay={(next) => setEdits({ ...edits, day: next })}
        />
        <Warnings restaurantId={restaurant.id} sitting={{ day, time, party }} changing={id} />
      </NotesForm>
      <Ticket heading="Currently booked" restaurant={restaurant} sitting={reservation}>
        <Link href="/reservations">Keep it as it is</Link>
      </Ticket>
    </div>
  );
}

interface WarningsProps {
  restaurantId: string;
  sitting: Sitting;
  changing?: string;
}

function Warnings({ restaurantId, sitting, changing = '' }: WarningsProps): ReactNode {
  const { data, error } = useResource<TableCheck>(
    `restaurants/${restaurantId}/table?${queryOf({ ...sitting, changing })}`,
  );
  const clashes = data?.clashes.map(
    ({ name, time }) => `You already have a table at ${name} at ${formatTime(time)} that day.`,
  );
  return [...new Set([error ?? data?.problem, ...(clashes ?? [])])].map(
    (text) =>
      text && (
        <p key={text} className="warning">
          {text}
        </p>
      ),
  );
}

interface FormProps {
  title: string;
  action: string;
  initial: Notes;
  onSubmit(notes: Notes): Promise<void>;
  children?: ReactNode;
}

function NotesForm({ title, action, initial, onSubmit, children }: FormProps): ReactNode {
  const [notes, setNotes] = useState(initial);
  const { run, error, isBusy } = useSubmission();
  const chooseOccasion = (chosen: string): void =>
    setNotes({ ...notes, occasion: shell.occasions.find((occasion) => occasion === chosen) ?? null });
  return (
    <Form className="form" onSubmit={() => run(() => onSubmit(notes))}>
      <h1>{title}</h1>
      <p className="quiet">
        Booking as {shell.diner.name}. We will send the details to {shell.diner.email}.
      </p>
      {children}
      <div className="pair">
        <label>
          Phone number
          <input
            type="tel"
            value={notes.phone}
            onChange={({ target }) => setNotes({ ...notes, phone: target.value })}
          />
        </label>
        <label>
          Occasion (optional)
          <select value={notes.occasion ?? ''} onChange={({ target }) => chooseOccasion(target.value)}>
            <option value="">No special occasion</option>
            {shell.occasions.map((occasion) => (
              <option key={occasion}>{occasion}</option>
            ))}
          </select>
        </label>
      </div>
      <label>
        Special request (optional)
        <textarea
          rows={3}
          value={notes.request}
          onChange={({ target }) => setNotes({ ...notes, request: target.value })}
        />
      </label>
      <Refusal error={error} />
      <div className="actions">
        <button type="submit" className="primary" disabled={isBusy}>
          {action}
        </button>
        <p className="quiet">Your table is held for 15 minutes past the booked time.</p>
      </div>
    </Form>
  );
}

interface TicketProps {
  heading: string;
  restaurant: Summary;
  sitting: Sitting;
  children: ReactNode;
}

function Ticket({ heading, restaurant, sitting, children }: TicketProps): ReactNode {
  return (
    <aside className="panel">
      <Picture of={restaurant} />
      <p className="kicker">{heading}</p>
      <h2>{restaurant.name}</h2>
      <p>
        {longDay(sitting.day)}
        <br />
        {`${formatTime(sitting.time)} · ${partyLabel(sitting.party)}`}
      </p>
      <p className="quiet">{restaurant.address}</p>
      {children}
    </aside>
  );
}
