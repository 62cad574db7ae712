import { addDays, instantAt, type Random, required, type SeedContext } from '../kit/index.ts';
import { type PlantedMail, plantMail } from './filing.ts';
import type { Address, Contact, State, Thread } from './model.ts';

type Unstamped = Omit<PlantedMail, 'atMs' | 'threadId'>;

const HOUR_MS = 3_600_000;

/** Writes a seed's history. Its mail has been read, unless it is recent. */
export class Mailbag {
  readonly state: State;
  readonly random: Random;
  readonly #today: string;
  readonly #morningMs: number;

  constructor(state: State, { random, today, timeZone }: SeedContext) {
    this.state = state;
    this.random = random;
    this.#today = today;
    this.#morningMs = instantAt(today, '08:00', timeZone);
  }

  contact(index: number): Contact {
    return required(this.state.contacts[index % this.state.contacts.length], 'a contact');
  }

  day(daysAgo: number): string {
    return addDays(this.#today, -daysAgo);
  }

  /** A body with a greeting and a name under it. */
  signed(from: Address, text: string, to: Address = this.state.owner): string {
    const greeting = `${this.random.pick(['Hi', 'Hello', 'Hey'])} ${to.name.split(' ')[0]},`;
    return `${greeting}\n\n${text}\n\n${from.name.split(' ')[0]}`;
  }

  start(daysAgo: number, mail: Unstamped, filing: Partial<Omit<Thread, 'id'>> = {}): Thread {
    plantMail(this.state, { ...mail, atMs: this.#instant(daysAgo) });
    const thread = required(this.state.threads.at(-1), 'the new conversation');
    return Object.assign(thread, { unread: thread.unread && daysAgo < 9 && this.random.chance(0.6) }, filing);
  }

  answer(thread: Thread, daysAgo: number, mail: Omit<Unstamped, 'subject'>): void {
    const subject = `Re: ${thread.subject}`;
    plantMail(this.state, { ...mail, subject, threadId: thread.id, atMs: this.#instant(daysAgo) });
  }

  /** In working hours, so that a change of the clocks cannot move it to another day; today, before the trial starts. */
  #instant(daysAgo: number): number {
    return this.#morningMs - daysAgo * 24 * HOUR_MS + this.random.int(0, daysAgo === 0 ? 80 : 600) * 60_000;
  }
}
