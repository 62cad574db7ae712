import { addDays, type Person, required } from '../../../sites/kit/index.ts';
import type { Listing } from '../../../sites/staybnb/model.ts';
import type { Lodging } from '../travel/lodging.ts';
import type { Team } from './team.ts';

const LEVEL = [
  'All on one level, with a ramp from the street, wide doors and a roll-in shower.',
  'There is not a step anywhere, from the pavement to the walk-in showers, and every door is extra wide.',
  'Built for my father after his accident: level throughout, with wide doorways and a wet room.',
];
export const STAIRS = 'The front door is at the top of 34 stone steps, which is why the view is so good.';
const LIFT = 'It is on the fifth floor, with a lift, wide doors and level floors inside.';
export const BROKEN_LIFT =
  'The lift has been shut down since winter and will not be replaced before next year, so it is five flights on foot.';

/** The house that cancelled, and those on offer. Each that costs less than the right one has something against it. */
export function plantHouses(team: Team, lodging: Lodging, wheelchairUser: Person) {
  const { office, town, was, now } = team;
  const { random } = office;
  const beds = team.members.filter(({ needsBed }) => needsBed).length;
  const nightly = 90 + beds * 28 + random.int(0, 20);
  const level = (more: number, details: Partial<Listing> = {}) => ({ more, access: random.pick(LEVEL), details });
  const plans = {
    right: level(0, { maxGuests: beds }),
    stairs: { ...level(-random.int(28, 34)), access: STAIRS },
    lift: { ...level(-random.int(14, 20)), access: LIFT },
    small: level(-40, { maxGuests: beds - 1 }),
    cleaning: level(-random.int(6, 10), { cleaningFee: 165 }),
    taken: level(-25, { takenNights: [addDays(now.checkin, 1)] }),
    old: level(30, {
      maxGuests: team.members.length,
      takenNights: Array.from({ length: 120 }, (_, day) => office.daysAgo(-day)),
    }),
    dear: level(random.int(22, 30)),
    dearer: level(random.int(35, 50)),
    dearest: { ...level(random.int(55, 80)), access: STAIRS },
  };
  const houses = new Map(
    random.shuffle(Object.entries(plans)).map(([name, { more, access, details }]) => {
      const sleeps = details.maxGuests ?? beds + random.int(0, 2);
      const house = lodging.addListing(town, sleeps, {
        nightly: nightly + more,
        cleaningFee: random.int(60, 80),
        ...details,
      });
      house.description = `${house.description} ${access}`;
      return [name, house];
    }),
  );
  const house = (name: keyof typeof plans): Listing => required(houses.get(name), 'a house');
  const [latest, earlier] = house('lift').reviews;
  Object.assign(latest ?? {}, { text: `Lovely rooms. ${BROKEN_LIFT}` });
  Object.assign(earlier ?? {}, { text: 'Pack light: there was no working lift, and the stairs go on for ever.' });

  const old = house('old');
  const booking = lodging.plant(old, was, team.members.filter((one) => one.needsBed || !one.comes).length);
  booking.note = `We are a team of colleagues. ${wheelchairUser.firstName} uses a wheelchair and cannot manage stairs.`;
  lodging.plantCancellation(booking);
  lodging.state.messages.push({
    id: 'message-flood',
    listingId: old.id,
    from: 'host',
    day: office.daysAgo(5),
    text: 'A burst main has flooded the house, and it will be shut for months. I have had to cancel your stay, with a full refund. I am so sorry.',
  });
  return { house, stay: { listingId: house('right').id, ...now, adults: beds } };
}
