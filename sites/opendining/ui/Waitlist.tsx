import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { formatTime } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Sitting } from '../model.ts';
import type { Summary, WaitView } from '../pages.ts';
import { Picture } from './Picture.tsx';
import { Missing } from './parts.tsx';
import { TimePicker } from './pickers.tsx';
import { longDay, partyLabel, shell } from './query.ts';

export function Waitlist(): ReactNode {
  useTitle('Waitlists | Tablenook');
  const { data, error, reload } = useResource<WaitView[]>('waitlist');
  const leaving = useSubmission();
  if (!data) return <Missing message={error} />;
  return (
    <div className="page narrow">
      <header className="rule">
        <h1>Waitlists</h1>
        <p className="quiet">A place in line is not a reservation</p>
      </header>
      <Refusal error={leaving.error} />
      {data.length === 0 && <p className="empty">You are not waiting anywhere. Join from a restaurant’s own page.</p>}
      {data.map(({ id, restaurant, day, time, party }) => (
        <article key={id} className="reservation">
          <Picture of={restaurant} />
          <div>
            <p className="kicker">Waiting</p>
            <h3>
              <Link href={`/r/${restaurant.id}`}>{restaurant.name}</Link>
            </h3>
            <p>{`${longDay(day)} · ${formatTime(time)} · ${partyLabel(party)}`}</p>
          </div>
          <button type="button" onClick={() => leaving.run(() => api('DELETE', `waitlist/${id}`).then(reload))}>
            Leave
          </button>
        </article>
      ))}
    </div>
  );
}

export function JoinWaitlist({ restaurant, sitting }: { restaurant: Summary; sitting: Sitting }): ReactNode {
  const [time, setTime] = useState<string>();
  const [, navigate] = useLocation();
  const { run, error, isBusy } = useSubmission();
  const close = (): void => setTime(undefined);
  const join = (): Promise<void> =>
    api('POST', 'waitlist', { restaurantId: restaurant.id, ...sitting, time }).then(() => navigate('/waitlists'));
  return (
    <>
      <button type="button" onClick={() => setTime(sitting.time)}>
        Join the waitlist
      </button>
      {time && (
        <Modal label="Join the waitlist" className="sheet" onClose={close}>
          <Form className="form" onSubmit={() => run(join)}>
            <h2>Wait for a table at {restaurant.name}</h2>
            <p>{`${longDay(sitting.day)} · ${partyLabel(sitting.party)}`}</p>
            <TimePicker value={time} onChange={setTime} />
            <p className="quiet">The restaurant calls {shell.diner.phone} if that table comes free.</p>
            <Refusal error={error} />
            <div className="actions">
              <button type="submit" className="primary" disabled={isBusy}>
                Put me in line
              </button>
              <button type="button" onClick={close}>
                Not now
              </button>
            </div>
          </Form>
        </Modal>
      )}
    </>
  );
}
