import { type ReactNode, useState } from 'react';
import { formatCents } from '../../kit/common/money.ts';
import { sum } from '../../kit/common/numbers.ts';
import { api } from '../../kit/ui/api.ts';
import type { Leg, TripView } from '../model.ts';
import { BagPicker } from './BagPicker.tsx';
import { Amounts, FormDialog } from './parts.tsx';
import { Settlement, seatCents } from './Receipt.tsx';
import { SeatPicker } from './SeatPicker.tsx';
import { legName, shell } from './shell.ts';

interface Props {
  trip: TripView;
  onSaved(trip: TripView): void;
  onClose(): void;
}

type LegProps = Props & { leg: Leg; index: number };

export function SeatsDialog({ trip, leg, index, onSaved, onClose }: LegProps): ReactNode {
  const [seats, setSeats] = useState(leg.seats);
  const body = { seats: seats.map((seat) => seat?.id ?? null) };
  const save = () => api<TripView>('PUT', `trips/${trip.id}/legs/${index}/seats`, body).then(onSaved);
  return (
    <FormDialog title={`${legName(index)} seats`} action="Save seats" onSubmit={save} onClose={onClose}>
      <SeatPicker
        flightId={leg.flight.id}
        cabin={trip.cabin}
        tripId={trip.id}
        passengers={trip.passengers}
        seats={seats}
        onChange={setSeats}
      />
      <Settlement cents={seatCents(seats) - seatCents(leg.seats)} last4={trip.card.last4} />
    </FormDialog>
  );
}

export function BagsDialog({ trip, leg, index, onSaved, onClose }: LegProps): ReactNode {
  const [extraBags, setExtraBags] = useState(leg.extraBags);
  const save = () => api<TripView>('PUT', `trips/${trip.id}/legs/${index}/bags`, { extraBags }).then(onSaved);
  return (
    <FormDialog title={`${legName(index)} bags`} action="Save bags" onSubmit={save} onClose={onClose}>
      <BagPicker fare={leg.fare} extraBags={extraBags} passengers={trip.passengers} onChange={setExtraBags} />
      <Settlement cents={(sum(extraBags) - sum(leg.extraBags)) * shell.bagCents} last4={trip.card.last4} />
    </FormDialog>
  );
}

export function CancelDialog({ trip, onSaved, onClose }: Props): ReactNode {
  const cancel = () => api<TripView>('POST', `trips/${trip.id}/cancel`, {}).then(onSaved);
  return (
    <FormDialog title="Cancel this trip?" action="Cancel and refund" onSubmit={cancel} onClose={onClose}>
      <p>This cancels every flight of booking {trip.id}, for every traveler. It cannot be undone.</p>
      <Amounts
        rows={[
          ['You paid', formatCents(trip.totalCents)],
          ['Kept under the fare’s terms', formatCents(trip.totalCents - trip.refundCents)],
          [`Refund to the card ending in ${trip.card.last4}`, formatCents(trip.refundCents)],
        ]}
      />
    </FormDialog>
  );
}
