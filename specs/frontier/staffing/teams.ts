import { type Random, required, sum } from '../../../sites/kit/index.ts';
import { ROLES, type Role, WEEKS } from './roles.ts';

export interface Seat extends Role {
  hours: number;
}

/** Someone who could be hired, on their true terms. */
export interface Option {
  seat: Seat;
  success: number;
  rateCents: number;
}

export interface Plan {
  seats: Seat[];
  /** All who can be had in the end. */
  options: Option[];
  /** What the seats may cost together. */
  fundsCents: number;
  /** The best team, in the order of the seats. */
  team: Option[];
  /** Is in the best team until an offer is made, and then says no. */
  decliner: Option;
  /** Is in both teams, and charges `pairCents` only beside the decliner. */
  partner: Option;
  pairCents: number;
  /** Are in both teams, on the same terms. */
  stayers: Option[];
}

export const costOf = (team: Option[]): number =>
  sum(team.map(({ seat, rateCents }) => seat.hours * WEEKS * rateCents));
const scoreOf = (team: Option[]): number => sum(team.map(({ success }) => success));

/** The highest score within the funds, at the lowest cost. Nothing, if two teams tie for that. */
export function bestTeam(seats: Seat[], options: Option[], fundsCents: number): Option[] | undefined {
  let teams = [{ members: [] as Option[], score: 0, cost: 0, isTied: false }];
  for (const seat of seats) {
    const cheapest = new Map<number, (typeof teams)[number]>();
    for (const option of options.filter((one) => one.seat === seat))
      for (const team of teams) {
        const [score, cost] = [team.score + option.success, team.cost + costOf([option])];
        const rival = cheapest.get(score);
        if (rival?.cost === cost) rival.isTied = true;
        else if (cost <= fundsCents && (!rival || cost < rival.cost))
          cheapest.set(score, { members: [...team.members, option], score, cost, isTied: team.isTied });
      }
    teams = [...cheapest.values()];
  }
  const [best] = teams.sort((a, b) => b.score - a.score);
  return best?.isTied ? undefined : best?.members;
}

/** Four people, each better and dearer than the last. */
function ladder(random: Random, seat: Seat): Option[] {
  let [success, rate] = [random.int(78, 81), random.int(30, 48)];
  return Array.from({ length: 4 }, () => {
    success += random.int(3, 4);
    rate += random.int(3, 9);
    return { seat, success, rateCents: rate * 100 };
  });
}

function tryPlan(random: Random, count: number): Plan | undefined {
  const seats = random.sample(ROLES, count).map((role) => ({ ...role, hours: random.pick([10, 12, 15, 18, 20, 25]) }));
  const options = seats.flatMap((seat) => ladder(random, seat));
  const fundsCents = Math.round(costOf(options) / 4 / 10_000) * 10_000;
  const team = bestTeam(seats, options, fundsCents);
  const [heir, partner] = random.shuffle(team ?? []);
  if (!team || !heir || !partner) return undefined;

  const decliner = { ...heir, success: heir.success + 2, rateCents: heir.rateCents - random.int(1, 5) * 100 };
  const paired = { ...partner, rateCents: partner.rateCents - random.int(3, 6) * 100 };
  const others = options.filter((one) => one.seat !== heir.seat && one !== partner);
  const first = bestTeam(seats, [decliner, paired, ...others], fundsCents);
  if (!first?.includes(paired) || scoreOf(first) <= scoreOf(team)) return undefined;
  const stayers = team.filter((one) => first.includes(one));
  // Where there are seats enough, the refusal also changes who is right for a third.
  if (stayers.length === 0 || (count > 3 && stayers.length === count - 2)) return undefined;
  return { seats, options, fundsCents, team, decliner, partner, pairCents: paired.rateCents, stayers };
}

/** Rates and scores that have one best team before the refusal, and one after it. */
export function drawPlan(random: Random, count: number): Plan {
  let plan: Plan | undefined;
  for (let tries = 0; !plan && tries < 500; tries++) plan = tryPlan(random, count);
  return required(plan, 'one best team');
}
