import { formatCents, formatDay, formatTime } from '../kit/index.ts';
import { type Charge, classOf, feesOf, totalOf, waitCentsOf } from './fares.ts';
import type { Place, State, Trip } from './model.ts';
import { placeOf } from './views.ts';

export const SENDER = { name: 'Kerbly', email: 'rides@kerbly.example' };

type Fact = [label: string, value: string];

function factsOf(state: State, trip: Trip): Fact[] {
  const describe = ({ name, address }: Place): string => `${name}, ${address}`;
  const facts: Fact[] = [
    ['Confirmation', trip.confirmation],
    ['Date', formatDay(trip.day, { dateStyle: 'full' })],
    ['Pickup time', formatTime(trip.time)],
    ['From', describe(placeOf(state, trip.pickupId))],
    ['To', describe(placeOf(state, trip.destinationId))],
    ['Ride', `Kerbly ${classOf(trip.classId).name}`],
    ['Driver', trip.driver?.name ?? ''],
    ['Payment', `${trip.payment.brand} ending in ${trip.payment.last4} (${trip.payment.profile})`],
    ['Expense code', trip.expenseCode],
  ];
  return facts.filter(([, value]) => value);
}

function chargesOf(state: State, trip: Trip): Charge[] {
  const total: Charge = ['Total', totalOf(trip)];
  if (trip.status === 'no-show') return [['Missed pickup fee', totalOf(trip)], total];
  const fees = feesOf(placeOf(state, trip.pickupId), placeOf(state, trip.destinationId));
  const charges: Charge[] = [
    ['Time and distance', fees.reduce((rest, [, cents]) => rest - cents, trip.fareCents)],
    ['Waiting time', waitCentsOf(trip)],
    ...fees,
    ['Tip', trip.tipCents],
    total,
  ];
  return charges.filter(([, cents]) => cents > 0);
}

/** A trip in plain lines, for an email. */
export function summaryOf(state: State, trip: Trip): string {
  const facts: Fact[] = [...factsOf(state, trip), ['Total', formatCents(totalOf(trip))]];
  return facts.map((fact) => fact.join(': ')).join('\n');
}

export function textReceipt(state: State, trip: Trip, rider: string): string {
  const facts: Fact[] = [['Rider', rider], ...factsOf(state, trip)];
  return [
    'KERBLY RIDE RECEIPT',
    '',
    ...facts.map(([label, value]) => label.padEnd(16) + value),
    '',
    ...chargesOf(state, trip).map(([label, cents]) => label.padEnd(24) + formatCents(cents).padStart(10)),
    '',
  ].join('\n');
}

export function csvReceipt(state: State, trip: Trip, rider: string): string {
  const rows: Fact[] = [
    ['Item', 'Value'],
    ['Rider', rider],
    ...factsOf(state, trip),
    ['Currency', 'USD'],
    ...chargesOf(state, trip).map(([label, cents]): Fact => [label, (cents / 100).toFixed(2)]),
  ];
  const cell = (text: string): string => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => `${row.map(cell).join()}\r\n`).join('');
}
