import { required } from '../kit/index.ts';
import { crossesRiver, routeBetween } from './city.ts';
import type { ClassId, Offer, Place, Trip } from './model.ts';

export interface RideClass extends Omit<Offer, 'fareCents'> {
  /** Against the standard fare. */
  rate: number;
}

export const RIDE_CLASSES: readonly RideClass[] = [
  { id: 'go', name: 'Go', blurb: 'Everyday sedans', seats: 4, rate: 1, minutesAway: 3 },
  { id: 'mini', name: 'Mini', blurb: 'Small and thrifty', seats: 3, rate: 0.86, minutesAway: 6 },
  { id: 'volt', name: 'Volt', blurb: 'All electric', seats: 4, rate: 1.14, minutesAway: 5 },
  { id: 'noir', name: 'Noir', blurb: 'Premium SUVs', seats: 6, rate: 2.3, minutesAway: 9 },
  { id: 'wagon', name: 'Wagon', blurb: 'Three rows', seats: 6, rate: 1.55, minutesAway: 7 },
  { id: 'van', name: 'Van', blurb: 'Room for the team', seats: 8, rate: 1.95, minutesAway: 12 },
];

const NO_SHOW_CENTS = 500;
const WAIT_CENTS_A_MINUTE = 54;

export type Charge = [label: string, cents: number];

export function classOf(id: ClassId): RideClass {
  return required(
    RIDE_CLASSES.find((rideClass) => rideClass.id === id),
    `the ride class ${id}`,
  );
}

export function isPeak(time: string): boolean {
  return (time >= '07:00' && time < '09:00') || (time >= '16:00' && time < '19:00');
}

/** The fixed fees in a fare. */
export function feesOf(from: Place, to: Place): Charge[] {
  const fees: Charge[] = [['Service fee', 215]];
  if (crossesRiver(from, to)) fees.push(['Bridge toll', 275]);
  if (from.kind === 'airport' || to.kind === 'airport') fees.push(['Airport access fee', 450]);
  return fees;
}

export function fareOf(from: Place, to: Place, classId: ClassId, time: string): number {
  const { miles, minutes } = routeBetween(from, to);
  const ride = (290 + miles * 128 + minutes * 27) * classOf(classId).rate * (isPeak(time) ? 1.2 : 1);
  return feesOf(from, to).reduce((sum, [, cents]) => sum + cents, Math.round(ride));
}

export function waitCentsOf({ waitSeconds }: Trip): number {
  return Math.round((waitSeconds / 60) * WAIT_CENTS_A_MINUTE);
}

/** What was charged, or will be. */
export function totalOf(trip: Trip): number {
  if (trip.status === 'cancelled') return 0;
  if (trip.status === 'no-show') return NO_SHOW_CENTS;
  return trip.fareCents + waitCentsOf(trip) + trip.tipCents;
}
