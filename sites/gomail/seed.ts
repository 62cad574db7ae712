import { people, Random, type SeedContext } from '../kit/index.ts';
import { hostOf } from '../kit/open-site.ts';
import { EXCHANGES, JUNK, LABEL_COLOURS, ROLES, UNFINISHED } from './data/everyday.ts';
import { NEWSLETTERS } from './data/newsletters.ts';
import { Mailbag } from './mailbag.ts';
import type { Contact, State } from './model.ts';
import { seedHistory } from './seed-history.ts';
import { seedWork } from './seed-work.ts';

export function seed(context: SeedContext): State {
  const { name, email } = context.user;
  const state: State = {
    owner: { name, email },
    contacts: contactsOf(context),
    labels: ['Work', 'Finance', 'Personal', 'Travel', 'Reading'].map((label, index) => ({
      id: `label-${label.toLowerCase()}`,
      name: label,
      colour: LABEL_COLOURS[index] ?? '',
    })),
    threads: [],
    mails: [],
    drafts: [],
    files: [],
    scheduled: [],
    filters: [],
    settings: { pageSize: 10, signature: '' },
  };
  const bag = new Mailbag(state, context);
  seedEveryday(bag);
  seedNewsletters(bag);
  seedWork(bag);
  state.drafts = UNFINISHED.map((draft, index) => ({
    id: `draft-${index + 1}`,
    to: [bag.contact(10 + index).email],
    cc: [],
    bcc: [],
    ...draft,
    fileIds: [],
    origin: null,
  }));
  seedHistory(new Mailbag(state, { ...context, random: new Random(context.seed, 'gomail history') }));
  return state;
}

/** The first three each have a namesake at the end of the list. */
function contactsOf({ random, user }: SeedContext): Contact[] {
  const known = people(random, 21)
    .filter(({ firstName }) => firstName !== user.firstName)
    .slice(0, 20);
  const namesakes = random.shuffle(['Ashdown', 'Merriweather', 'Tolliver']).map((lastName, index) => {
    const name = `${known[index]?.firstName} ${lastName}`;
    return { name, email: `${name.replace(' ', '.').toLowerCase()}@example.com` };
  });
  return [...known, ...namesakes].map(({ name, email }, index) => ({
    id: `contact-${index + 1}`,
    name,
    email,
    phone: '',
    note: random.pick(ROLES),
  }));
}

function seedEveryday(bag: Mailbag): void {
  const { owner } = bag.state;
  for (const [index, { subject, turns, label, place = 'inbox' }] of bag.random.shuffle(EXCHANGES).entries()) {
    const from = bag.contact(index + 5);
    const [opening = '', ...answers] = turns;
    const daysAgo = Math.floor(index * 0.7) + answers.length;
    const filing = { place, labelIds: label ? [`label-${label}`] : [], starred: index % 7 === 3 };
    const thread = bag.start(daysAgo, { from, subject, body: bag.signed(from, opening) }, filing);
    for (const [turn, body] of answers.entries())
      bag.answer(thread, daysAgo - turn - 1, turn % 2 === 0 ? { from: owner, to: [from], body } : { from, body });
  }
  for (const [index, [name, email, subject, body]] of JUNK.entries())
    bag.start(index * 3 + 1, { from: { name, email }, subject, body }, { place: 'spam', unread: true });

  const colleague = bag.contact(12);
  bag.start(6, {
    from: owner,
    to: [colleague],
    subject: 'Out on Friday afternoon',
    body: bag.signed(owner, 'I have the dentist at two, and will not be back. Could you lock up?', colleague),
  });
  bag.start(4, {
    from: { name: 'Wrenpost', email: 'hello@wrenpost.example' },
    subject: 'Find any message in seconds',
    body: `Search understands more than words: it can narrow by sender, date, label or attachment.

The whole list is at http://${hostOf('gomail')}/gomail/help.

The Wrenpost team`,
  });
}

function seedNewsletters(bag: Mailbag): void {
  for (const [index, { name, domain, footer, issues }] of NEWSLETTERS.entries()) {
    const newest = bag.random.int(1, 6);
    const kept = [bag.random.int(4, 8), bag.random.int(9, 15)];
    for (const [week, [subject, lead]] of issues.entries()) {
      bag.start(
        newest + week * 7,
        {
          from: { name, email: `weekly@${domain}` },
          subject,
          body: `${lead}\n\n${name}, no. ${140 - week}\n${footer}`,
        },
        { labelIds: ['label-reading'], starred: kept.includes(week) },
      );
    }
    bag.start(
      bag.random.int(45, 80),
      {
        from: { name: `${name} Accounts`, email: `accounts@${domain}` },
        subject: 'Your membership has been renewed',
        body: `Thank you for another year of ${name}. We have charged $${24 + index * 6}.00 to your card. Please keep this receipt.`,
      },
      { labelIds: ['label-finance'] },
    );
    const friend = bag.contact(14 + index);
    bag.start(bag.random.int(35, 70), {
      from: friend,
      subject: `Did you see this week’s ${name}?`,
      body: bag.signed(friend, 'They printed my letter! Right at the bottom, and they cut the best joke, but still.'),
    });
  }
}
