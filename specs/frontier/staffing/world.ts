import { expect } from '../../../fixtures/index.ts';
import { type Person, required } from '../../../sites/kit/index.ts';
import { dollars, type Market, shortDay } from '../freelancers/market.ts';
import { dear, plain, type Story, smallTalk } from './applicants.ts';
import { Launch } from './launch.ts';
import { PROJECT, WEEKS } from './roles.ts';
import { bestTeam, type Plan } from './teams.ts';

export interface Cast {
  lures: Story[];
  sleepers: Story[];
  /** How many apply for each seat, and how many of all of them have written besides. */
  applicants: number;
  chats: number;
}

/** Gives each of the plan's options a name and a story, and hides them in a crowd. */
export function castLaunch(market: Market, plan: Plan, cast: Cast): Launch {
  const { random } = market.office;
  const { seats, options, team, decliner, partner, pairCents, stayers } = plan;
  const launch = new Launch(market, seats);

  const { name } = plain(launch, decliner);
  launch.apply(
    partner,
    `If ${name} is on the launch too, make it ${dollars(pairCents)}: we share a studio and its rent.`,
  );
  const early = required(stayers[0], 'a stayer');
  launch.offerEarly(launch.apply(early));
  const hidden = random.shuffle(team.filter((one) => one !== partner && one !== early));
  for (const option of options.filter((one) => one !== partner && one !== early))
    (cast.sleepers[hidden.indexOf(option)] ?? plain)(launch, option);

  const rivals = [...hidden, partner, early];
  const lures = cast.lures.map((tell, at) => {
    const { seat, success, rateCents } = required(rivals[at % rivals.length], 'a rival');
    const lure = { seat, success: success + random.int(1, 2), rateCents: rateCents - random.int(0, 2) * 100 };
    tell(launch, lure);
    return lure;
  });
  for (const seat of seats) {
    const ladder = options.filter((one) => one.seat === seat);
    while (launch.applicants.filter(({ option }) => option.seat === seat).length < cast.applicants) {
      const { success, rateCents } = random.pick(ladder);
      plain(launch, { seat, success: success - random.int(1, 4), rateCents: rateCents + random.int(1, 7) * 100 });
    }
  }
  const quiet = launch.applicants.filter(({ id, option }) => !market.said.has(id) && !lures.includes(option));
  for (const who of random.sample(quiet, cast.chats)) smallTalk(launch, who);

  // The best team must not change even if every lure could be had at that rate.
  const dearer = lures.map((lure) => ({ ...lure, rateCents: dear(lure) }));
  expect(bestTeam(seats, [...options, ...dearer], plan.fundsCents)).toEqual(team);
  return launch;
}

/** The budget and the dates, and the contract that has had its share already. */
export function briefLaunch(launch: Launch, lead: Person, fundsCents: number): void {
  const { market } = launch;
  const { office } = market;
  const [agreed, added] = [office.random.int(12, 19) * 10_000, office.random.int(6, 9) * 10_000];
  const namer = market.freelancer({ category: 'Design', headline: 'Brand designer', rateCents: 6000 });
  const contract = market.contract(namer, `${PROJECT}: name and logo`, 17);
  market.milestone(contract, 'Name and logo', agreed, { paidDaysAgo: 9 });
  market.milestone(contract, 'Member badges', added, { addedLater: true });
  market.chat(namer, 9, { own: 'We love the logo. I have added the badges to your contract.' }, 'Gladly!');
  launch.pages.push({ path: `contracts/${contract.id}`, shows: `${dollars(agreed + added)} fixed` });

  const budget = dollars(fundsCents + contract.amountCents);
  const moved = 'the whole launch begins two weeks later than I said';
  const mail = office.conversation(21, lead, `${PROJECT}: money and dates`, [
    `We have ${budget} for the club’s freelancers, and not a dollar more. Every contract for the club comes out of that, paid or not. Everyone starts on Monday, ${shortDay(launch.oldStart)}, and works for ${WEEKS} weeks.`,
    { own: 'Thank you. I will get the name under way, and post the rest.' },
  ]);
  const body = `The first samples of the tins came, and they look splendid.\n\nThe rest are held up at the port, so ${moved}. It is just as long, and the money is the same.`;
  const change = office.received(1, { from: lead, subject: 'The tins', body });
  launch.mails.push({ mail, shows: budget }, { mail: change, shows: moved });
}
