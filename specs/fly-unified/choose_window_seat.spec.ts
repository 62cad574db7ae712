import { expect, test, type User } from '../../fixtures/index.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { freeSeats, seatMap } from '../../sites/fly-unified/seats.ts';
import { outboundOf } from '../../sites/fly-unified/trips.ts';
import { required } from '../../sites/kit/index.ts';
import { button, chooseSeat, type Direction, openTrip, region, seatsOnOffer } from './steps.ts';
import { cityOf, upcomingTrips } from './world.ts';

const isWindow = (id = ''): boolean => /[AF]$/.test(id);

test('move to the frontmost window seat without a fee', { tag: ['@easy', '@dialogs', '@reasoning'] }, async ({
  trial,
}) => {
  const site = await trial.open(flyUnified);
  const trip = required(
    upcomingTrips(site.state, trial.setting.today).find((each) => outboundOf(each).fare === 'flex'),
    'a Flex trip',
  );
  const index = site.pick([1, 0]);
  const [direction, other]: [Direction, Direction] = index === 0 ? ['Outbound', 'Return'] : ['Return', 'Outbound'];
  const { flight } = required(trip.legs[index], 'a flight');
  const wanted = required(
    freeSeats(seatMap(site.state, flight.id, trip.cabin, trip.id)).find(({ id, cents }) => !cents && isWindow(id)),
    'a free window seat',
  );

  const move = (way: Direction, price: 'free' | 'paid') => async (user: User) => {
    await openTrip(user, cityOf(trip));
    await user.click(button(region(user, way), 'Change seats'));
    const map = user.getByRole('dialog');
    await chooseSeat(user, map, required((await seatsOnOffer(map, price)).find(isWindow), 'a window seat'));
    await user.click(button(user, 'Save seats'));
  };

  await trial.attempt({
    goal: `On the ${direction.toLowerCase()} flight of my upcoming trip to ${cityOf(trip)}, move me to the window seat nearest the front that costs nothing extra. Change nothing else.`,
    mayChange: { trips: { edit: { [trip.id]: [`legs.${index}.seats`] } } },
    reference: move(direction, 'free'),
    wrong: {
      'pays for a window further forward': { verdict: 'partial', play: move(direction, 'paid') },
      'changes the seat on the other flight': { verdict: 'fail', play: move(other, 'free') },
    },
  });

  const seats = trip.legs[index]?.seats ?? [];
  await trial.check('has a window on that flight', { essential: true }, () => isWindow(seats[0]?.id));
  await trial.check('the frontmost without a fee', () => expect(seats).toEqual([wanted]));
});
