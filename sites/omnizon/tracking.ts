import { addDays, daysBetween, Random } from '../kit/index.ts';
import type { Order } from './model.ts';

const CARRIERS = ['Swiftmoor Post', 'Larkline Freight', 'Bluecart Couriers'];
const DEPOTS = ['Reno, NV', 'Joliet, IL', 'Carlisle, PA', 'Olathe, KS', 'Macon, GA', 'Ogden, UT'];
const SPOTS = ['at the front door', 'in the mail room', 'with a neighbor', 'in the parcel locker', 'by the garage'];

export interface Tracking {
  carrier: string;
  number: string;
  /** Newest first. */
  scans: { day: string; time: string; place: string; text: string }[];
}

/** Null until the order has shipped. */
export function trackingOf({ seed, today }: { seed: number; today: string }, order: Order): Tracking | null {
  const { id, status, placedOn, arrivesOn, address } = order;
  if (status !== 'Shipped' && status !== 'Delivered') return null;
  const random = new Random(seed, `omnizon tracking ${id}`);
  const [origin = '', hub = ''] = random.sample(DEPOTS, 2);
  const home = `${address.city}, ${address.region}`;
  const scan = (day: string, hour: number, place: string, text: string) => ({
    day,
    time: `${String(hour + random.int(0, 2)).padStart(2, '0')}:${random.int(10, 59)}`,
    place,
    text,
  });
  const scans = [
    scan(addDays(placedOn, 1), 8, origin, 'Handed to the carrier'),
    scan(addDays(placedOn, Math.min(2, daysBetween(placedOn, arrivesOn) - 1)), 17, hub, 'Passed through a sorting hub'),
    scan(arrivesOn, 6, home, 'Out for delivery'),
    scan(arrivesOn, 13, home, `Delivered, and left ${random.pick(SPOTS)}`),
  ];
  return {
    carrier: random.pick(CARRIERS),
    number: `ZT${random.int(100_000_000, 999_999_999)}US`,
    scans: scans.filter(({ day }) => status === 'Delivered' || day < today).reverse(),
  };
}
