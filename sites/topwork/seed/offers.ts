import { addDays, daysBetween, formatDay, type Random, type SeedContext } from '../../kit/index.ts';
import type { Contract, Freelancer, Job, Offer } from '../model.ts';

export const referenceFor = (random: Random, prefix: 'JB' | 'OF'): string =>
  `${prefix}-${random.int(100_000, 999_999)}`;

type Outline = Pick<Offer, 'status' | 'pay'> & { job: Pick<Job, 'title'> & { id: string | null }; daysAgo: number };

export function seedOffer(
  { random, today }: SeedContext,
  to: Freelancer,
  { status, pay, job, daysAgo }: Outline,
): Offer {
  const day = addDays(today, -daysAgo);
  const reference = referenceFor(random, 'OF');
  return {
    id: `offer-${reference.slice(3)}`,
    reference,
    freelancerId: to.id,
    jobId: job.id,
    title: job.title,
    pay,
    amountCents: pay === 'hourly' ? to.rateCents : random.int(12, 48) * 10_000,
    weeklyHours: pay === 'hourly' ? random.pick([10, 15, 20]) : null,
    start: status === 'pending' ? addDays(today, random.int(7, 20)) : addDays(day, 3),
    note: random.pick([
      'Looking forward to working with you.',
      'As discussed. Tell me if the start date is a problem.',
      '',
    ]),
    day,
    status,
  };
}

export function contractFrom({ random, today }: SeedContext, offer: Offer, status: Contract['status']): Contract {
  const { freelancerId, title, pay, amountCents, weeklyHours, start } = offer;
  const weeks = Math.min(8, Math.floor(daysBetween(start, today) / 7));
  const entries =
    weeklyHours === null
      ? ['Plan and outline', 'First version', 'Revisions', 'Final delivery'].map((label, index) => ({
          label,
          hours: null,
          cents: amountCents / 4,
          paid: status === 'ended' || index < 2,
        }))
      : Array.from({ length: weeks }, (_, week) => {
          const hours = random.int(4, weeklyHours);
          return {
            label: `Week from ${formatDay(addDays(start, week * 7))}`,
            hours,
            cents: hours * amountCents,
            paid: true,
          };
        });
  const id = offer.id.replace('offer', 'contract');
  return { id, offerId: offer.id, freelancerId, title, pay, amountCents, weeklyHours, start, status, entries };
}
