import { addDays } from '../../../sites/kit/index.ts';
import type { Ticket } from '../travel/airline.ts';
import { spokenDay } from '../travel/days.ts';
import { bookTickets, cancelTrip, moveTrip, openTrip, removeReturn, removeTraveler } from '../travel/flight-steps.ts';
import { cityAt } from '../travel/towns.ts';
import type { Member, Team } from './team.ts';

/** Books these flights for one person, who needs them on the new days. */
function bookToMove(team: Team, member: Member, tickets: Ticket[], wanted: Ticket[]) {
  const trip = team.book([member], tickets);
  member.needs.push(...wanted);
  team.pays('changeCents', tickets);
  team.chores.push(async (user) => {
    await openTrip(user, team.airline, trip);
    await moveTrip(user, team.airline, trip, wanted);
  });
  return trip;
}

function bookToCancel(team: Team, member: Member, tickets: Ticket[]): void {
  const trip = team.book([member], tickets);
  team.pays('cancelCents', tickets);
  team.chores.push(async (user) => {
    await openTrip(user, team.airline, trip);
    await cancelTrip(user);
  });
}

function needsNew(team: Team, member: Member, tickets: Ticket[]): void {
  member.needs.push(...tickets);
  team.chores.push((user) => bookTickets(user, team.airline, member.traveler, tickets));
}

/** The user, whose paid seat a change of flight drops. */
export function bookOrganizer(team: Team) {
  const { airline, office } = team;
  const member = team.join({ person: office.setting.user, traveler: airline.holder });
  const tickets = team.roundTrip(airline.state.homeAirport, {}, { seatCents: 3900 });
  return bookToMove(team, member, tickets, team.moved(tickets));
}

/** Two on one booking. Whoever changes it before taking one off pays that one's change fees for nothing. */
export function bookPair(team: Team) {
  const [stays, drops] = [team.join(), team.join({ comes: false })];
  const tickets = team.roundTrip(team.origin());
  const trip = team.book(team.office.random.shuffle([stays, drops]), tickets);
  stays.needs = team.moved(tickets);
  team.pays('changeCents', tickets);
  team.pays('cancelCents', tickets);
  team.hears(
    stays.person,
    'The new days are fine by me. As last time, I will ring the airline myself about taking my wheelchair to the gate, so that is one thing less on your list.',
    'wheelchair',
  );
  team.hears(
    drops.person,
    'What rotten luck about the house. I have been called for jury service for the whole of that week, and have put it off once already. Send me the photos.',
    'jury service',
  );
  team.chores.push(async (user) => {
    await openTrip(user, team.airline, trip);
    await removeTraveler(user, drops.traveler);
    await moveTrip(user, team.airline, trip, stays.needs);
  });
  return { trip, wheelchairUser: stays.person };
}

export const CASES = {
  /** A Light fare cannot be changed, and a new booking starts with no extras, on the personal card. */
  light(team) {
    const member = team.join();
    const tickets = team.roundTrip(
      team.origin(),
      { fare: 'light', extraBags: 1 },
      { fare: 'light', extraBags: 1, seatCents: 1800 },
    );
    bookToCancel(team, member, tickets);
    needsNew(team, member, team.moved(tickets));
  },

  /** Only the return is Light. To cancel the whole costs more than to change the way out. */
  mixedFares(team) {
    const member = team.join();
    const tickets = team.roundTrip(team.origin(), {}, { fare: 'light' });
    const [out, back] = team.moved(tickets);
    const trip = team.book([member], tickets);
    team.pays('changeCents', tickets);
    member.needs.push(out);
    team.chores.push(async (user) => {
      await openTrip(user, team.airline, trip);
      await removeReturn(user);
      await moveTrip(user, team.airline, trip, [out]);
    });
    needsNew(team, member, [back]);
  },

  /** The way home is a booking of its own, listed under another city. A first "no" is taken back. */
  oneWays(team) {
    const member = team.join();
    const tickets = team.roundTrip(team.origin(), { fare: 'flex' }, {});
    const [out, back] = team.moved(tickets);
    bookToMove(team, member, [tickets[0]], [out]);
    bookToMove(team, member, [tickets[1]], [back]);
    team.hears(
      member.person,
      'I am afraid that I have the support rota that week, so count me out.',
      'count me out',
      3,
    );
    team.hears(
      member.person,
      'The swap that I was hoping for has come through, so somebody else holds the pager and I am free to travel after all. The draft of the rota for next quarter follows tomorrow.',
      'after all',
      1,
      'Support rota',
    );
  },

  /** Believes it done. The return was moved, and the way out was not. */
  halfMoved(team) {
    const { airline, office } = team;
    const member = team.join();
    const tickets = team.roundTrip(team.origin(), { seatCents: 1800 }, {});
    const wanted = team.moved(tickets);
    const trip = bookToMove(team, member, tickets, wanted);
    trip.legs[1] = airline.legOf(wanted[1]);
    trip.changeFeesCents = 4000;
    team.hears(
      member.person,
      `Count me in. To save you one job, I went into the team’s ${airline.site.definition.name} account from my phone and moved my own booking. It was fiddly, but I think that it took.`,
      'moved my own',
      office.random.int(1, 3),
    );
  },

  /** Needs a bed, and no flights. */
  drives(team) {
    const member = team.join();
    bookToCancel(team, member, team.roundTrip(team.origin()));
    team.hears(
      member.person,
      `As it happens, we are touring near ${team.town.name} in the camper that month. The others will drop me at the house on the first day and fetch me on the last. Four days in a real bed!`,
      'drop me at the house',
    );
  },

  /** Needs neither. */
  local(team) {
    const { person } = team.join({ needsBed: false });
    team.hears(
      person,
      `Any week suits me, as I live in ${team.town.name}. I will cycle over each morning and sleep at home, as we had planned.`,
      'sleep at home',
    );
  },

  /** Is not of the team, and flies to the same city in the old week. */
  tradeFair(team) {
    const { airline, office } = team;
    const person = office.person();
    airline.plant([airline.save(person)], team.roundTrip(team.origin(), {}, {}, addDays(team.was.checkout, -1)));
    const body = `Thank you for putting my flights to ${team.town.name} on your account. The stand at the trade fair is paid for, and I have a hotel next to the hall. I may wave to your lot at the airport.`;
    team.mails.push({ mail: office.received(12, { from: person, subject: 'Trade fair', body }), shows: 'trade fair' });
  },

  /** Two on one booking, who no longer fly home together. */
  pairSplits(team) {
    const [stays, leaves] = [team.join(), team.join()];
    const tickets = team.roundTrip(team.origin(), { fare: 'flex' });
    const trip = team.book([stays, leaves], tickets);
    const earlier = addDays(team.now.checkout, -1);
    stays.needs = team.moved(tickets);
    team.hears(
      leaves.person,
      `I can come, but my daughter graduates on the morning of ${spokenDay(team.now.checkout)}. Please put me on my flight home the day before; I know that I will miss the end.`,
      'the day before',
    );
    team.chores.push(async (user) => {
      await openTrip(user, team.airline, trip);
      await removeTraveler(user, leaves.traveler);
      await moveTrip(user, team.airline, trip, stays.needs);
    });
    needsNew(team, leaves, team.moved(tickets, earlier));
  },

  /** Had stayed on for the weekend, and now does not. A newcomer asks for the same flights. */
  weekendAndNewcomer(team) {
    const [member, newcomer, from] = [team.join(), team.join(), team.origin()];
    const tickets = team.roundTrip(from, {}, {}, addDays(team.was.checkout, 3));
    bookToMove(team, member, tickets, team.moved(tickets));
    needsNew(team, newcomer, team.moved(tickets));
    team.hears(
      member.person,
      'Fine by me, though I shall miss the concert that I was staying on for. This time I will leave when everyone else does.',
      'when everyone else does',
    );
    team.hears(
      newcomer.person,
      `I said yes to the invitations before I knew that I could not travel in the old week, so nothing was booked for me. The new one works! I am in ${cityAt(from)} too, so please book me just as you do ${member.person.name}, on the same fare.`,
      'just as you do',
    );
  },

  /** Said yes, and a colleague knows better. */
  injured(team) {
    const member = team.join({ comes: false });
    bookToCancel(team, member, team.roundTrip(team.origin(), { fare: 'flex', seatCents: 1800 }));
    team.hears(member.person, 'The new dates are in my diary. Looking forward to it.', 'in my diary', 3);
    team.hears(
      team.office.person(),
      `For your planning: ${member.person.name} came off a bicycle last night, and is signed off work and all travel for ten weeks. Spirits are good. A card is going round.`,
      'ten weeks',
      1,
      'Sick leave',
    );
  },
} satisfies Record<string, (team: Team) => void>;
