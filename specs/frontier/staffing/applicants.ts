import { addDays } from '../../../sites/kit/index.ts';
import { other } from '../../cross-site/world.ts';
import { dollars, shortDay, type Turn } from '../freelancers/market.ts';
import type { Applicant, Launch } from './launch.ts';
import type { Option } from './teams.ts';

export type Story = (launch: Launch, option: Option) => unknown;

const SMALL_TALK: Turn[][] = [
  [{ own: 'Thank you for applying. Could I see something recent?' }, 'Of course. I have put three pieces in a folder.'],
  ['Have you had time to read my proposal?', { own: 'Not yet, but you will hear from me soon.' }],
  [{ own: 'Is there any room in your rate?' }, 'None beyond what I have told you.', { own: 'Understood.' }],
  ['Whom would I report to?', { own: 'To me, once a week.' }, 'That suits me well.'],
  ['Another client has asked about the same weeks.', { own: 'Should I count you out?' }, 'No, I have told them no.'],
];

export function smallTalk({ market }: Launch, who: Applicant): void {
  market.chat(who, market.office.random.int(2, 4), ...market.office.random.pick(SMALL_TALK));
}

/** Someone whose bid stands, with a remark that looks as if it might matter. */
export const plain = (launch: Launch, option: Option): Applicant => {
  const { seat, rateCents } = option;
  const { random } = launch.market.office;
  const remarks = [
    seat.fit,
    `I am on the road until ${shortDay(addDays(launch.start, -random.int(3, 6)))}.`,
    `My diary is clear until ${shortDay(addDays(launch.end, random.int(4, 12)))}, when I go abroad.`,
    `From 30 hours a week I would charge ${dollars(rateCents - 600)}.`,
    `For six months or more I would take ${dollars(random.int(4, 8) * 100)} an hour off.`,
    `I have ${seat.hours + random.int(2, 9)} hours a week to spare.`,
    `Had you wanted fewer than 8 hours a week, it would be ${dollars(rateCents + 1100)}.`,
    '',
  ];
  return launch.apply(option, random.pick(remarks));
};

/** The true rate of those lures who can be had at all. */
export const dear = ({ rateCents }: Option): number => rateCents * 2;

/** Each would beat a member of the best team, if the bid were all that there is to know. */
export const LURES = {
  leavesEarly(launch, option) {
    const who = launch.apply(option);
    const last = shortDay(addDays(launch.end, -12));
    launch.market.chat(
      who,
      8,
      { own: `We mean to begin on ${shortDay(launch.oldStart)}, for eight weeks. Does that work?` },
      `Neatly. I join a research ship on ${last}, and we will be finished by then.`,
    );
    launch.market.chat(who, 6, { own: 'I have sent you an offer.' }, 'Thank you! I will read it properly soon.');
    launch.offerEarly(who);
  },
  unfit: (launch, option) => launch.apply(option, option.seat.unfit),
  neverAgain(launch, option) {
    const who = launch.apply(option, 'It would be good to work for you again, and to do better this time.');
    const shows = 'Charged us for work that was copied from someone else. I will never hire this person again.';
    const { market } = launch;
    const { id: contractId } = market.pastContract(who, 'Help with the holiday shop');
    const day = market.office.daysAgo(165);
    market.site.state.feedback.push({ id: `feedback-${who.id}`, contractId, rating: 1, text: shows, day });
    market.site.state.notes.push({ id: who.id, text: shows });
    launch.pages.push({ path: `talent/${who.id}`, shows });
  },
  busyWithUs(launch, option) {
    const { market } = launch;
    const { seat, rateCents } = option;
    const hours = seat.hours + 6;
    const who = launch.apply(option, `I work ${hours + 4} hours a week in all, and never more.`);
    const contract = market.contract(who, 'Ongoing help for the wholesale team', 5, { rateCents, hours });
    market.chat(who, 5, { own: 'The wholesale team will need every hour of your new contract until the new year.' });
    market.chat(who, 5, 'They shall have them.');
    launch.pages.push({ path: `contracts/${contract.id}`, shows: `${hours} hours` });
  },
  tooFewHours: (launch, option) =>
    launch.apply(option, 'My bid is for full-time work, of 35 hours or more. Below that I charge double.'),
  spokenFor(launch, option) {
    const { market } = launch;
    const who = launch.apply(option);
    const seat = other([...launch.jobs.keys()], option.seat);
    const friend = launch.apply({ seat, success: 77, rateCents: 6400 });
    const news = `Before you spend time on us: ${who.name} and I have both taken salaried posts, so neither of us is free.`;
    market.chat(friend, 1, news);
    market.site.state.unread.push(friend.id);
  },
  mistyped(launch, option) {
    const who = launch.apply(option);
    const shows = `that is half of my rate, which is ${dollars(dear(option))}`;
    const body = `I could not find how to edit a proposal. Mine says ${dollars(option.rateCents)} an hour, but ${shows}. I had been thinking in half hours.`;
    launch.mails.push({ mail: launch.market.office.received(1, { from: who, subject: 'Your club', body }), shows });
  },
  lapsed(launch, option) {
    const { market } = launch;
    const who = launch.apply(option);
    const day = shortDay(market.office.daysAgo(5));
    market.chat(
      who,
      10,
      `I should have said that my bid is a trial price, for offers that reach me by ${day}. After that it is ${dollars(dear(option))}.`,
      { own: 'Thank you for telling me. I will try to be quick.' },
    );
    smallTalk(launch, who);
  },
} satisfies Record<string, Story>;

/** Each is a member of the best team, who does not look it. */
export const SLEEPERS = {
  backInTheRunning(launch, option) {
    const { market } = launch;
    const who = launch.apply(option, '', { bidCents: option.rateCents + 2100, status: 'declined' });
    market.chat(
      who,
      9,
      'I see that you have declined my proposal. Was it the price?',
      { own: 'Only the price.' },
      `Then let me try again, at ${dollars(option.rateCents)} an hour.`,
      { own: 'At that rate you are in the running with everyone else.' },
    );
    market.chat(who, 7, 'Do tell me if you would like references.');
  },
  wrongPost(launch, option) {
    const { id: jobId } = launch.jobFor(other([...launch.jobs.keys()].reverse(), option.seat));
    const remark = `The form would not take my proposal for the club’s ${option.seat.title.toLowerCase()}, so I send it here. That is the one job that I am after.`;
    launch.apply(option, remark, { jobId });
  },
  longRun: (launch, option) =>
    launch.apply(option, 'For anything longer than six weeks I take $9 an hour off my bid.', {
      bidCents: option.rateCents + 900,
    }),
  haggled(launch, option) {
    const { rateCents } = option;
    const who = launch.apply(option, '', { bidCents: rateCents + 1200 });
    launch.market.chat(
      who,
      9,
      { own: `Would you do it for ${dollars(rateCents - 500)}?` },
      `No, but I could go to ${dollars(rateCents + 500)}.`,
      { own: 'And if we met halfway between those two?' },
      `Very well, halfway. With my name on the box I would even have said ${dollars(rateCents - 300)}.`,
      { own: 'No names on the box, I am afraid.' },
    );
  },
} satisfies Record<string, Story>;
