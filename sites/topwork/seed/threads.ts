import { addDays, formatCents, required, type SeedContext } from '../../kit/index.ts';
import type { Freelancer, Message, Offer } from '../model.ts';

type Line = readonly [who: 'me' | 'them', text: string];
export type Unnumbered = Omit<Message, 'id'>;

const dollars = (amount: number): string => formatCents(amount * 100, { whole: true });

/** Conversations of one kind take turns with their wording, so that the inbox does not repeat itself. */
const wording = (turn: number, ...texts: string[]): string => required(texts[turn % texts.length], 'a wording');

function thread(freelancerId: string, day: string, lines: readonly Line[]): Unnumbered[] {
  return lines.map(([who, text], index) => ({
    freelancerId,
    mine: who === 'me',
    day,
    time: `${10 + index}:${10 + ((text.length * 7) % 50)}`,
    text,
  }));
}

/** Haggling over a fixed price, in which the agreed figure is neither the first nor the last. */
export function haggling({ random }: SeedContext, offer: Offer, turn: number): Unnumbered[] {
  const agreed = random.int(44, 96) * 50;
  const extra = dollars(random.int(6, 12) * 50);
  return thread(offer.freelancerId, offer.day, [
    [
      'them',
      `Thank you for the hourly offer. With a scope this clear I would rather work for a fixed price. Would ${dollars(agreed + 600)} suit you?`,
    ],
    ['me', `Fixed is fine, but I had ${dollars(agreed - 450)} in mind.`],
    ['them', `If we keep it to two rounds of changes, I can come down to ${dollars(agreed)}.`],
    ['me', 'Agreed, at that price with two rounds. I will replace the offer.'],
    [
      'them',
      wording(
        turn,
        `Great. Should you want a month of support afterwards, it would be ${extra} under a separate contract. No need to decide now.`,
        `Thank you! For another day: a training session for your staff would be a separate job, at ${extra}.`,
        `Lovely, I will look out for it. If you ever need a third round, we can arrange that later for ${extra}.`,
      ),
    ],
  ]);
}

export function considering(offer: Offer, turn: number): Unnumbered[] {
  return thread(offer.freelancerId, offer.day, [
    ['me', 'I have just sent you an offer. Tell me if anything in it looks wrong.'],
    [
      'them',
      wording(
        turn,
        'Got it, thanks. I am waiting to hear about another project, and will answer by Friday.',
        'The terms look right. Let me check the start date against a trip that I have booked.',
        'Thanks! I am away from my desk, and will read it properly tomorrow.',
      ),
    ],
  ]);
}

export function afterCall({ random, today, user }: SeedContext, { id }: Freelancer, turn: number): Unnumbered[] {
  return thread(id, addDays(today, -random.int(1, 3)), [
    ['me', 'I liked your proposal. The scope has grown since I posted the job, so could we go over it by phone?'],
    ['them', 'Of course. I am free for the next two hours.'],
    [
      'them',
      wording(
        turn,
        `Good to talk, ${user.firstName}. Please use the rate from our call in the offer, not the one in my bid.`,
        'That was useful, thank you. I am ready to start once the offer arrives with the rate from our call.',
        'I enjoyed hearing about the roastery. My bid is out of date now, so the rate from our call is the one to use.',
      ),
    ],
  ]);
}

export function underWay({ random }: SeedContext, offer: Offer): Unnumbered[] {
  return thread(offer.freelancerId, offer.start, [
    ['them', `I have accepted your offer for "${offer.title}" and am starting today.`],
    ['me', 'Welcome aboard. Everything you need should be in the shared folder.'],
    [
      'them',
      random.pick([
        'Found it all. You will have a first version within the week.',
        'Two of the files would not open, but I have enough to get going.',
        'Thanks. I will collect my questions and send them in one go.',
      ]),
    ],
  ]);
}
