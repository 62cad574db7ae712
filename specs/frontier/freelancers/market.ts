import { expect, type User } from '../../../fixtures/index.ts';
import { formatCents, formatDay, type Person, people, required, wallClockAt } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import type { Contract, Entry, Events, Freelancer, Offer, State, Terms } from '../../../sites/topwork/model.ts';
import type { Office } from '../office/office.ts';

/** A freelancer, who can also write mail. */
export type Hand = Person & { id: string };
export type Turn = string | { own: string };

export const dollars = (cents: number): string => formatCents(cents, { whole: true });
export const shortDay = (day: string): string => formatDay(day, { month: 'long', day: 'numeric' });

const idOf = ({ name }: Pick<Person, 'name'>): string => name.toLowerCase().replace(' ', '-');

/** Opens a page, and proves that these words are there to be read. */
export async function look(user: User, url: string, ...shows: string[]): Promise<void> {
  await user.navigate(url);
  const text = await user.locator('body').text();
  for (const words of shows) expect(text).toContain(words);
}

/** The freelancers of a workflow, and the user's dealings with them. */
export class Market {
  readonly site: OpenSite<State, Events>;
  readonly office: Office;
  /** By freelancer, all that was said in each conversation. */
  readonly said = new Map<string, string[]>();
  readonly #strangers: Person[];

  constructor(site: OpenSite<State, Events>, office: Office, colleagues: Person[]) {
    this.site = site;
    this.office = office;
    const known = new Set([...site.state.freelancers, ...office.mail.state.contacts].map(idOf));
    const ours = [office.setting.user, ...colleagues].map(({ firstName }) => firstName);
    this.#strangers = people(office.random, 400).filter(
      (one) => !known.has(idOf(one)) && !ours.includes(one.firstName),
    );
  }

  /** Someone new, with the skills and reviews of another of that trade. */
  freelancer(own: Pick<Freelancer, 'category' | 'headline' | 'rateCents'> & Partial<Freelancer>): Hand {
    const { freelancers } = this.site.state;
    const { random } = this.office;
    const person = required(this.#strangers.shift(), 'one more freelancer');
    const peer = structuredClone(random.pick(freelancers.filter(({ category }) => category === own.category)));
    const bio = `I have freelanced for ${random.int(3, 14)} years, mostly for small shops.`;
    freelancers.push({ ...peer, id: idOf(person), name: person.name, hours: random.int(200, 3000), bio, ...own });
    return { ...person, id: idOf(person) };
  }

  /** The messages of one day. */
  chat({ id: freelancerId }: Hand, daysAgo: number, ...turns: Turn[]): void {
    const { messages } = this.site.state;
    const day = this.office.daysAgo(daysAgo);
    for (const turn of turns) {
      const [mine, text] = typeof turn === 'string' ? [false, turn] : [true, turn.own];
      const earlier = messages.filter((one) => one.freelancerId === freelancerId && one.day === day).length;
      const time = `${10 + earlier}:${10 + (text.length % 50)}`;
      messages.push({ id: `message-${messages.length + 1}`, freelancerId, mine, day, time, text });
      this.said.set(freelancerId, [...(this.said.get(freelancerId) ?? []), text]);
    }
  }

  /** For a reaction: a message that comes now. */
  arrives({ id: freelancerId }: Hand, text: string): void {
    const { messages, unread } = this.site.state;
    const when = wallClockAt(this.office.setting.now(), this.office.setting.timeZone);
    messages.push({ id: `message-from-${freelancerId}`, freelancerId, mine: false, text, ...when });
    if (!unread.includes(freelancerId)) unread.push(freelancerId);
  }

  offer(terms: Terms, daysAgo: number, standing: Pick<Offer, 'jobId' | 'status'>): Offer {
    const { offers } = this.site.state;
    const number = `${this.office.random.int(1000, 9999)}${offers.length}`;
    const day = this.office.daysAgo(daysAgo);
    const offer = { ...terms, ...standing, id: `offer-${number}`, reference: `OF-${number}`, note: '', day };
    offers.push(offer);
    return offer;
  }

  /** A contract that began some days ago, with its offer. A fixed price grows with each milestone. */
  contract(who: Hand, title: string, daysAgo: number, hourly?: { rateCents: number; hours: number }): Contract {
    const terms: Terms = {
      freelancerId: who.id,
      title,
      pay: hourly ? 'hourly' : 'fixed',
      amountCents: hourly?.rateCents ?? 0,
      weeklyHours: hourly?.hours ?? null,
      start: this.office.daysAgo(daysAgo),
    };
    const { id: offerId } = this.offer(terms, daysAgo + 2, { jobId: null, status: 'accepted' });
    const id = offerId.replace('offer', 'contract');
    const contract: Contract = { ...terms, id, offerId, status: 'active', entries: [] };
    this.site.state.contracts.push(contract);
    return contract;
  }

  offerOf({ offerId }: Contract): Offer {
    return required(
      this.site.state.offers.find(({ id }) => id === offerId),
      'an offer',
    );
  }

  /** One that is `addedLater` was not in the contract's offer. */
  milestone(contract: Contract, label: string, cents: number, { paidDaysAgo = 0, addedLater = false } = {}): Entry {
    const payment = paidDaysAgo ? { paid: true, paidOn: this.office.daysAgo(paidDaysAgo) } : { paid: false };
    const entry = { label, hours: null, cents, ...payment };
    contract.entries.push(entry);
    contract.amountCents += cents;
    if (!addedLater) this.offerOf(contract).amountCents += cents;
    return entry;
  }

  /** A job of last year, which was paid in full. */
  pastContract(who: Hand, title: string): Contract {
    const contract = this.contract(who, title, this.office.random.int(200, 260));
    this.milestone(contract, 'Final delivery', this.office.random.int(8, 19) * 10_000, { paidDaysAgo: 170 });
    contract.status = 'ended';
    return contract;
  }

  async readChats(user: User): Promise<void> {
    for (const [id, texts] of this.said) await look(user, this.site.url(`messages/${id}`), ...texts);
  }
}
