import { capitalized, formatCents, formatDay, required } from '../kit/index.ts';
import { ROLES } from './data/everyday.ts';
import { EARLIER_NAMES, MATTERS, NOTICES, PROJECTS, SHOPS, UTILITIES } from './data/history.ts';
import type { Mailbag } from './mailbag.ts';
import type { Contact } from './model.ts';

/** All of it is older than the rest of the mailbox, read and archived, so that it comes last in every list. */
const NEWEST = 120;
const OLDEST = 480;
const ARCHIVED = { place: 'archive' } as const;

export function seedHistory(bag: Mailbag): void {
  const colleagues = seedColleagues(bag);
  seedOrders(bag);
  seedStatements(bag);
  seedProjects(bag, colleagues);
  for (const [name, email, subject, body] of NOTICES)
    for (let turn = 0; turn < 5; turn++)
      bag.start(bag.random.int(NEWEST, OLDEST), { from: { name, email }, subject, body }, ARCHIVED);
  const actions = { place: 'archive', markRead: true, star: false, labelId: null } as const;
  bag.state.filters.push(
    { id: 'filter-1', query: 'from:reports@stowaway.example subject:finished', ...actions },
    { id: 'filter-2', query: 'from:front@lidopool.example', ...actions, markRead: false },
  );
}

function seedColleagues({ state, random }: Mailbag): Contact[] {
  const known = state.contacts.length;
  for (const first of EARLIER_NAMES.first) {
    for (const last of random.sample(EARLIER_NAMES.last, 2)) {
      const [id, email] = [`contact-${state.contacts.length + 1}`, `${first}.${last}@example.com`.toLowerCase()];
      state.contacts.push({ id, name: `${first} ${last}`, email, note: random.pick(ROLES), phone: '' });
    }
  }
  const lines = random.shuffle(Array.from({ length: 100 }, (_, line) => 100 + line));
  for (const [index, contact] of state.contacts.entries()) contact.phone = `415-555-0${lines[index]}`;
  return state.contacts.slice(known);
}

/** Each thing was ordered once. The shop also advertised it, at another price. */
function seedOrders(bag: Mailbag): void {
  const { random } = bag;
  for (const { name, domain, items } of SHOPS) {
    const firstNumber = random.int(20_000, 80_000);
    for (const [index, item] of random.shuffle(items).entries()) {
      const daysAgo = OLDEST - index * 58 - random.int(0, 40);
      const number = `${name.charAt(0)}${firstNumber + index * 613}`;
      const [price, postage] = [random.int(900, 8900), random.int(3, 9) * 100 + 50];
      const from = { name, email: `orders@${domain}` };
      const lines = `${capitalized(item)}: ${formatCents(price)}\nPostage: ${formatCents(postage)}\nTotal charged: ${formatCents(price + postage)}`;
      const body = `Thank you for shopping with us. We are packing your parcel, and will write again when it has left.\n\nOrder number: ${number}\n${lines}`;
      bag.start(daysAgo, { from, subject: 'We have your order', body }, ARCHIVED);
      const parcel = `Your parcel has left our warehouse, and should be with you within four working days.\n\nOrder number: ${number}\nTracking number: TK${random.int(10_000_000, 99_999_999)}`;
      bag.start(daysAgo - 2, { from, subject: 'Your parcel is on its way', body: parcel }, ARCHIVED);
      const offer = `A few things that our customers keep coming back for, at a kinder price until Sunday night.\n\n${capitalized(item)}: ${formatCents(price - random.int(100, 400))}`;
      const advertiser = { name, email: `offers@${domain}` };
      bag.start(random.int(NEWEST, OLDEST), { from: advertiser, subject: 'Picked for you', body: offer }, ARCHIVED);
    }
  }
}

function seedStatements(bag: Mailbag): void {
  for (const { name, domain, unit, least, most, cents } of UTILITIES) {
    const newest = NEWEST + bag.random.int(0, 20);
    for (let month = 11; month >= 0; month--) {
      const daysAgo = newest + month * 31;
      const used = bag.random.int(least, most);
      const text = `${name}\nStatement of ${formatDay(bag.day(daysAgo), { dateStyle: 'long' })}\n\nUsed: ${used} ${unit}\nStanding charge: $12.00\nAmount billed: ${formatCents(used * cents + 1200)}\n`;
      const mail = {
        from: { name, email: `statements@${domain}` },
        subject: 'Your statement is ready',
        body: 'Your statement is attached. We will take the payment from your bank in ten days, as usual.',
        attachments: [{ name: `statement-${bag.random.int(100_000, 999_999)}.txt`, text }],
      };
      bag.start(daysAgo, mail, ARCHIVED);
    }
  }
}

function seedProjects(bag: Mailbag, colleagues: Contact[]): void {
  const { random, state } = bag;
  for (const project of PROJECTS) {
    const team = random.sample(colleagues, 4);
    for (const [matter, opening, answer] of MATTERS) {
      const [first, copied] = random.sample(team, 2);
      const from = required(first, 'a colleague');
      const daysAgo = random.int(NEWEST + 1, OLDEST);
      const name = `${project}-${matter}.txt`.toLowerCase().replace(' ', '-');
      const hasFile = matter === 'handover' || random.chance(0.3);
      const mail = {
        from,
        cc: copied && random.chance(0.5) ? [copied] : [],
        subject: `${project}: ${matter}`,
        body: bag.signed(from, opening),
        attachments: hasFile ? [{ name, text: `Project ${project}: ${matter}\n\n${opening}\n` }] : [],
      };
      const thread = bag.start(daysAgo, mail, ARCHIVED);
      if (random.chance(0.4)) bag.answer(thread, daysAgo - 1, { from: state.owner, to: [from], body: answer });
    }
  }
}
