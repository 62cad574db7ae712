import { type ReactNode, useEffect, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { useDismiss, useResource } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { Quote, Search, StayView } from '../model.ts';
import { goTo, linkTo, queryOf } from './address.ts';
import { Calendar } from './Calendar.tsx';
import { dollars, party } from './format.ts';
import { PriceLines, Problem, Rating } from './parts.tsx';
import { Steppers } from './Steppers.tsx';

export function BookingCard({ stay, search }: { stay: StayView; search: Search }): ReactNode {
  const [trip, setTrip] = useState(search.checkin ? search : { ...search, ...stay.firstOpening });
  const [open, setOpen] = useState<'dates' | 'guests'>();
  const quote = useResource<Quote>(trip.checkout ? `stays/${stay.id}/quote?${queryOf(trip)}` : undefined);
  const close = (): void => setOpen(undefined);

  const change = (fields: Partial<Search>): void => {
    const next = { ...trip, ...fields };
    setTrip(next);
    // Coming back from checkout then finds the same choices.
    history.replaceState(null, '', linkTo(`stay/${stay.id}`, next));
    if (fields.checkout) close();
  };
  const reserve = (): void => {
    track('reserve_click', { listingId: stay.id });
    if (trip.checkout) goTo(`checkout/${stay.id}`, trip);
    else setOpen('dates');
  };
  const dayField = (name: string, day: string): ReactNode => (
    <button type="button" onClick={() => setOpen('dates')}>
      <b>{name}</b> {day ? formatDay(day) : 'Add date'}
    </button>
  );

  return (
    <aside className="panel" aria-label="Reservation">
      <p className="spread">
        <span>
          <b className="nightly">{dollars(stay.nightly)}</b> a night
        </span>
        <Rating value={stay.rating} />
      </p>
      <div className="fields">
        {dayField('Check-in', trip.checkin)}
        {dayField('Checkout', trip.checkout)}
        <button type="button" className="wide" onClick={() => setOpen('guests')}>
          <b>Guests</b> {party(trip)}
        </button>
        {open && (
          <Popover key={open} onClose={close}>
            {open === 'dates' && <Calendar dates={trip} unavailableNights={stay.unavailableNights} onChange={change} />}
            {open === 'guests' && <Steppers guests={trip} sleeps={stay.maxGuests} onChange={change} />}
          </Popover>
        )}
      </div>
      <Problem error={quote.error} />
      <button type="button" className="primary" disabled={quote.error !== undefined} onClick={reserve}>
        Reserve
      </button>
      <small>Nothing is charged until you confirm.</small>
      {quote.data && <PriceLines quote={quote.data} />}
    </aside>
  );
}

function Popover({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  const popover = useDismiss<HTMLDivElement>(onClose);
  useEffect(() => void popover.current?.scrollIntoView({ block: 'nearest' }), [popover]);
  return (
    <div ref={popover} className="popover">
      {children}
      <button type="button" className="outline" onClick={onClose}>
        Done
      </button>
    </div>
  );
}
