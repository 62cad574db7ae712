import { formatCents, formatDay, type World } from '../kit/index.ts';
import type { Events, Job, Offer, State } from './model.ts';

type Sender = Pick<World<State, Events>, 'sendLetter' | 'user'>;

function write({ sendLetter, user }: Sender, subject: string, paragraphs: string[]): void {
  const body = [`Hello ${user.firstName},`, ...paragraphs, 'The Benchhire team'].join('\n\n');
  sendLetter({ from: { name: 'Benchhire', email: 'notices@benchhire.example' }, subject, body });
}

export function confirmJob(sender: Sender, job: Job): void {
  const budget =
    job.pay === 'fixed'
      ? `${formatCents(job.budgetCents)}, fixed price`
      : `${formatCents(job.minCents)} to ${formatCents(job.maxCents)} an hour`;
  write(sender, `Your job is posted: ${job.title}`, [
    `"${job.title}" is now open to proposals.`,
    `Job reference: ${job.reference}\nBudget: ${budget}\nDuration: ${job.duration}\nSkills: ${job.skills.join(', ')}`,
    'You can edit or close it under My jobs.',
  ]);
}

export function confirmOffer(sender: Sender, offer: Offer, name: string): void {
  const terms = offer.pay === 'fixed' ? ', fixed price' : ` an hour, up to ${offer.weeklyHours} hours a week`;
  write(sender, `Your offer to ${name} has been sent`, [
    `We have sent ${name} your offer for "${offer.title}".`,
    `Offer reference: ${offer.reference}\nTerms: ${formatCents(offer.amountCents)}${terms}\nStart date: ${formatDay(offer.start)}`,
    'You can withdraw it until it is accepted.',
  ]);
}
