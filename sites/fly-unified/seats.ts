import { Random, refuse } from '../kit/index.ts';
import type { CabinId, Seat, SeatRow, State } from './model.ts';

const LAYOUTS: Record<CabinId, { first: number; last: number; letters: string }> = {
  business: { first: 1, last: 5, letters: 'ACDF' },
  premium: { first: 6, last: 9, letters: 'ACDF' },
  economy: { first: 10, last: 25, letters: 'ABCDEF' },
};
export const EXIT_ROW = 18;

function centsIn(row: number): number {
  if (row < LAYOUTS.economy.first) return 0;
  if (row <= 11 || row === EXIT_ROW) return 3900;
  return row <= 14 ? 1800 : 0;
}

/** A cabin's seats. Those of `tripId` count as free, so that its travelers can keep or swap them. */
export function seatMap(
  { timetable, trips }: Pick<State, 'timetable' | 'trips'>,
  flightId: string,
  cabin: CabinId,
  tripId?: string,
): SeatRow[] {
  const { first, last, letters } = LAYOUTS[cabin];
  const random = new Random(timetable, `seats ${flightId} ${cabin}`);
  const held = trips
    .filter(({ id, status }) => id !== tripId && status === 'confirmed')
    .flatMap(({ legs }) => legs.filter(({ flight }) => flight.id === flightId))
    .flatMap(({ seats }) => seats.map((seat) => seat?.id));
  // Every flight keeps three seats together near the back, and has a window left among the dear rows.
  const quietRow = random.int(last - 3, last);
  const quietFrontRow = random.int(first, first + 3);

  return Array.from({ length: last - first + 1 }, (_, index) => {
    const number = first + index;
    // Windows sell first: a row has one left at most.
    const soldWindow = random.pick(['A', 'F']);
    const isQuiet = number === quietRow || number === quietFrontRow;
    const seats = [...letters].map((letter) => {
      const id = `${number}${letter}`;
      const isSold = letter === soldWindow || (!isQuiet && random.chance('BE'.includes(letter) ? 0.25 : 0.5));
      return { id, cents: centsIn(number), isTaken: isSold || held.includes(id) };
    });
    return { number, isExit: number === EXIT_ROW, seats };
  });
}

export function freeSeats(rows: SeatRow[]): Seat[] {
  return rows.flatMap(({ seats }) => seats.filter(({ isTaken }) => !isTaken)).map(({ id, cents }) => ({ id, cents }));
}

export function claimSeats(rows: SeatRow[], wanted: (string | null)[]): (Seat | null)[] {
  const free = freeSeats(rows);
  return wanted.map((id, index) => {
    if (id === null) return null;
    if (wanted.indexOf(id) !== index) refuse(`Two travelers cannot share seat ${id}.`);
    return free.find((seat) => seat.id === id) ?? refuse(`Seat ${id} is not available.`, 409);
  });
}
