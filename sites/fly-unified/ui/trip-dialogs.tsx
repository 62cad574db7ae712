import { type ReactNode, useState } from 'react';
import { formatCents } from '../../kit/common/money.ts';
import { sum } from '../../kit/common/numbers.ts';
import { api } from '../../kit/ui/api.ts';
import type { Leg, PassengerDetails, Share, TripView } from '../model.ts';
import { BagPicker } from './BagPicker.tsx';
import { Amounts, Field, FormDialog } from './parts.tsx';
import { Settlement, seatCents } from './Receipt.tsx';
import { SeatPicker } from './SeatPicker.tsx';
import { nameOf, shell } from './shell.ts';
import { isInternational, legName } from './terms.ts';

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
    <FormDialog title={`${legName(trip.legs, index)} seats`} action="Save seats" onSubmit={save} onClose={onClose}>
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
    <FormDialog title={`${legName(trip.legs, index)} bags`} action="Save bags" onSubmit={save} onClose={onClose}>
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
      <Refund share={{ paidCents: trip.totalCents, refundCents: trip.refundCents }} trip={trip} />
    </FormDialog>
  );
}

function Refund({
  trip,
  share: { paidCents, refundCents } = { paidCents: 0, refundCents: 0 },
}: {
  trip: TripView;
  share: Share | undefined;
}): ReactNode {
  return (
    <Amounts
      rows={[
        ['You paid', formatCents(paidCents)],
        ['Kept under the fare’s terms', formatCents(paidCents - refundCents)],
        [`Refund to the card ending in ${trip.card.last4}`, formatCents(refundCents)],
      ]}
    />
  );
}

export function RemoveFlightDialog({ trip, leg: { flight }, index, onSaved, onClose }: LegProps): ReactNode {
  const remove = () => api<TripView>('POST', `trips/${trip.id}/remove-flight`, { flightId: flight.id }).then(onSaved);
  return (
    <FormDialog title="Remove this flight?" action="Remove and refund" onSubmit={remove} onClose={onClose}>
      <p>
        This cancels {flight.departs.place.city} to {flight.arrives.place.city} for every traveler, and keeps the rest
        of the trip. It cannot be undone.
      </p>
      <Refund trip={trip} share={trip.legShares[index]} />
    </FormDialog>
  );
}

export const everyoneOn = ({ passengers, infants = [] }: TripView): PassengerDetails[] => [...passengers, ...infants];

export function RemoveTravelerDialog({ trip, onSaved, onClose }: Props): ReactNode {
  const [place, setPlace] = useState<number>();
  const remove = async (): Promise<void> => {
    if (place === undefined) throw new Error('Choose who is no longer traveling.');
    onSaved(await api<TripView>('POST', `trips/${trip.id}/remove-traveler`, everyoneOn(trip)[place]));
  };
  return (
    <FormDialog title="Who is no longer traveling?" action="Remove and refund" onSubmit={remove} onClose={onClose}>
      {[...everyoneOn(trip).entries()].map(([index, person]) => (
        <label key={index} className="row">
          <input type="radio" name="leaving" checked={place === index} onChange={() => setPlace(index)} />
          <b>{nameOf(person)}</b>
        </label>
      ))}
      <p>This cancels all of their flights, and keeps everyone else’s. It cannot be undone.</p>
      {place !== undefined && <Refund trip={trip} share={trip.passengerShares[place]} />}
    </FormDialog>
  );
}

export function CheckInDialog({ trip, leg, index, onSaved, onClose }: LegProps): ReactNode {
  const abroad = isInternational(leg.flight) ? everyoneOn(trip) : [];
  const [passports, setPassports] = useState(abroad.map(() => ''));
  const [hasNoDangerousGoods, setDeclared] = useState(false);
  const save = () =>
    api<TripView>('PUT', `trips/${trip.id}/legs/${index}/check-in`, { passports, hasNoDangerousGoods }).then(onSaved);
  return (
    <FormDialog
      title={`Check in for ${leg.flight.arrives.place.city}`}
      action="Get boarding passes"
      onSubmit={save}
      onClose={onClose}
    >
      <p>For {everyoneOn(trip).map(nameOf).join(', ')}. Whoever has no seat is given one, at no fee.</p>
      {[...abroad.entries()].map(([place, person]) => (
        <Field
          key={place}
          label={`Passport number of ${nameOf(person)}`}
          value={passports[place]}
          onText={(text) => setPassports(passports.with(place, text))}
        />
      ))}
      <label className="choice">
        <input type="checkbox" checked={hasNoDangerousGoods} onChange={({ target }) => setDeclared(target.checked)} />
        Our bags hold no dangerous goods, such as fuel, fireworks or loose lithium batteries
      </label>
    </FormDialog>
  );
}
