import { type ReactNode, useState } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import type { CabinId, Seat, SeatRow, TicketedPassenger } from '../model.ts';
import { dollars, nameOf, queryOf } from './shell.ts';

interface Props {
  flightId: string;
  cabin: CabinId;
  tripId?: string;
  passengers: TicketedPassenger[];
  seats: (Seat | null)[];
  onChange(seats: (Seat | null)[]): void;
}

export function SeatPicker({ flightId, cabin, tripId, passengers, seats, onChange }: Props): ReactNode {
  const { data, error } = useResource<SeatRow[]>(`seats?${queryOf({ flight: flightId, cabin, trip: tripId })}`);
  const [active, setActive] = useState(0);
  // What was held at first stays at the price that it was got for: check-in may give a dear seat for nothing.
  const [held] = useState(tripId ? seats : []);

  const choose = ({ id, cents }: Seat): void => {
    const holder = seats.findIndex((seat) => seat?.id === id);
    const next =
      holder < 0 ? seats.with(active, held.find((seat) => seat?.id === id) ?? { id, cents }) : seats.with(holder, null);
    onChange(next);
    if (holder >= 0) setActive(holder);
    else if (next.includes(null)) setActive(next.indexOf(null));
  };

  return (
    <div className="stack">
      <div className="tabs">
        {[...passengers.entries()].map(([index, passenger]) => (
          <button key={index} type="button" aria-pressed={index === active} onClick={() => setActive(index)}>
            {nameOf(passenger)} · {seats[index]?.id ?? 'no seat'}
          </button>
        ))}
      </div>
      <Refusal error={error} />
      <div className="fuselage">
        <small>Front</small>
        {data?.map((row) => (
          <div key={row.number} className={classes('seat-row', row.isExit && 'exit')}>
            {row.seats.map((seat, index) => {
              const price = seat.cents ? dollars(seat.cents) : 'no fee';
              const description = `Seat ${seat.id}, ${seat.isTaken ? 'taken' : price}`;
              return (
                <button
                  key={seat.id}
                  type="button"
                  className={classes('seat', seat.cents > 0 && 'paid')}
                  // The nose points left, so the left window is at the bottom, and the aisle in the middle.
                  style={{ order: index < row.seats.length / 2 ? index : index + 1 }}
                  aria-label={description}
                  title={description}
                  aria-pressed={seats.some((chosen) => chosen?.id === seat.id)}
                  disabled={seat.isTaken || (row.isExit && passengers[active]?.isChild)}
                  onClick={() => choose(seat)}
                >
                  {seat.id.slice(-1)}
                  {!seat.isTaken && seat.cents > 0 && <small>{price}</small>}
                </button>
              );
            })}
            <span style={{ order: row.seats.length / 2 }}>{row.number}</span>
          </div>
        ))}
      </div>
      <p className="legend">
        <i className="seat" /> No fee <i className="seat paid" /> Extra fee <i className="seat taken" /> Taken
        <i className="seat mine" /> Yours{' '}
        <span>A and F are window seats. Red marks the exit row, which is not for children.</span>
      </p>
    </div>
  );
}
