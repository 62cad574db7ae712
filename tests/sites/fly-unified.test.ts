import { expect, test } from '@playwright/test';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { withDay } from '../../sites/fly-unified/ui/journey.ts';
import { addDays } from '../../sites/kit/index.ts';
import { openApi } from '../support/site-api.ts';

const refusal = (pattern) => ({ error: expect.stringMatching(pattern) });

function open() {
  const api = openApi(flyUnified);
  const [me, friend, , child] = api.state.travelers.map(({ id: _, ...details }) => details);
  const search = (route, days, more = '') => {
    const [from, to] = route.split(' ');
    return api.send(`GET /flights?from=${from}&to=${to}&date=${addDays(api.today, days)}${more}`);
  };
  /** Books the first flight of each `[route, days ahead]`. */
  async function book(stages, passengers = [me], { seats = passengers.map(() => null), ...more } = {}) {
    const legs = [];
    for (const stage of stages) {
      const flightId = (await search(...stage)).offers.items[0].flight.id;
      legs.push({ flightId, fare: 'standard', seats, extraBags: passengers.map(() => 0) });
    }
    const order = { passengers, email: 'a@example.com', cabin: 'economy', cardId: 'card-1', legs, ...more };
    const reply = await api.send('POST /trips', order);
    return reply.id ? api.send(`GET /trips/${reply.id}`) : reply;
  }
  return { ...api, me, friend, child, search, book };
}

test('a city code searches each of its airports', async () => {
  const { send, search, site } = open();
  expect((await send('GET /airports?q=nyc')).map(({ code }) => code)).toEqual(['NYC', 'JFK', 'LGA']);
  const { offers, nearbyDays } = await search('SFO NYC', 20, '&sort=price');
  expect(offers.total).toBe(28);
  expect(nearbyDays[3].cents).toBe(offers.items[0].cents.light);
  expect(site.recorded('flights_searched').map(({ to }) => to)).toEqual(['JFK', 'LGA']);
});

test('only returns that connect with the outbound flight are offered', async () => {
  const { search } = open();
  const { flight } = (await search('SFO SEA', 20, '&sort=earliest&stops=none')).offers.items[0];
  const sameDay = await search('SEA SFO', 20, `&after=${flight.id}&sort=earliest`);
  expect(sameDay.clashing).toBeGreaterThan(0);
  expect(sameDay.offers.items[0].flight.departs.time > flight.arrives.time).toBe(true);
  expect(sameDay.nearbyDays[0].day).toBe(flight.arrives.day);
  expect((await search('SEA SFO', 19, `&after=${flight.id}`)).offers.total).toBe(0);
});

test('an outbound day that passes the return takes the return with it', () => {
  const stages = [{ date: '2026-06-01' }, { date: '2026-06-03' }];
  const moved = (day) => withDay(stages, 0, day, '2026-06-07').map(({ date }) => date.slice(8));
  expect(['2026-06-02', '2026-06-04', '2026-06-06'].map(moved)).toEqual([
    ['02', '03'],
    ['04', '06'],
    ['06', '07'],
  ]);
});

test('a multi-city trip is booked in order, and each booking has a code of its own', async () => {
  const { book } = open();
  const trip = await book([
    ['SFO BOS', 5],
    ['JFK MIA', 8],
    ['MIA SFO', 11],
  ]);
  expect(trip.legs).toHaveLength(3);
  expect(
    await book([
      ['SFO BOS', 8],
      ['BOS MIA', 5],
    ]),
  ).toEqual(refusal(/an hour after/));
  expect((await open().book([['SFO BOS', 6]])).id).not.toBe(trip.id);
});

test('a child pays three quarters, and a lap infant nothing', async () => {
  const { book, me, friend, child, today } = open();
  const infant = { ...child, firstName: 'Bo', birthDate: addDays(today, -300) };
  const stages = [['SFO BOS', 5]];
  const party = [me, { ...child, isChild: true }];
  const trip = await book(stages, party, { infants: [infant] });
  expect(trip.totalCents).toBe(trip.legs[0].fareCents * 1.75);
  expect(await book(stages, [me, { ...friend, isChild: true }])).toEqual(refusal(/too old/));
  expect(await book(stages, [me], { infants: [child] })).toEqual(refusal(/needs a seat/));
  expect(await book(stages, [me], { infants: [infant, { ...infant, firstName: 'Al' }] })).toEqual(refusal(/Each lap/));
  expect(await book(stages, party, { seats: [null, '18B'] })).toEqual(refusal(/exit row/));
});

test('removing a traveler, a flight and then the rest refunds what canceling at once does', async () => {
  const { send, state } = open();
  const [trip] = state.trips;
  const { refundCents } = await send(`GET /trips/${trip.id}`);
  const [[me, companion], [out, back]] = [trip.passengers, trip.legs.map(({ flight }) => ({ flightId: flight.id }))];
  await send(`POST /trips/${trip.id}/remove-traveler`, companion);
  await send(`POST /trips/${trip.id}/remove-flight`, back);
  expect(await send(`POST /trips/${trip.id}/remove-flight`, back)).toEqual(refusal(/no such flight/));
  expect(await send(`POST /trips/${trip.id}/remove-flight`, out)).toEqual(refusal(/only flight/));
  expect(await send(`POST /trips/${trip.id}/remove-traveler`, me)).toEqual(refusal(/only traveler/));
  await send(`POST /trips/${trip.id}/cancel`);
  expect(trip.refundedCents + trip.removed[0].refundCents + trip.removed[1].refundCents).toBe(refundCents);
});

test('a child is not left alone on a booking', async () => {
  const { send, book, me, child } = open();
  const { id } = await book([['SFO BOS', 5]], [me, child]);
  expect(await send(`POST /trips/${id}/remove-traveler`, me)).toEqual(refusal(/16 or older/));
});

test('check-in opens 30 days ahead, takes passports for abroad, and gives a seat at no fee', async () => {
  const { send, book, search } = open();
  const { id, totalCents } = await book([
    ['SFO LHR', 30],
    ['LHR SFO', 33],
  ]);
  const checkIn = (leg, passports) =>
    send(`PUT /trips/${id}/legs/${leg}/check-in`, { passports, hasNoDangerousGoods: true });
  expect(await checkIn(1, ['X1234567'])).toEqual(refusal(/opens on May 7/));
  expect(await checkIn(0, [])).toEqual(refusal(/passport/));
  const checked = await checkIn(0, ['x123 4567']);
  expect(checked.totalCents).toBe(totalCents);
  expect(checked.legs[0]).toMatchObject({ checkIn: { passports: ['X1234567'] }, seats: [{ cents: 0 }] });
  const flightId = (await search('SFO LHR', 29)).offers.items[0].flight.id;
  expect((await send(`PUT /trips/${id}/legs/0/flight`, { flightId })).legs[0].checkIn).toBeUndefined();
});

test('past trips come a page at a time, and can be searched', async () => {
  const { send, state } = open();
  const { id } = state.trips.findLast(({ status }) => status === 'confirmed');
  expect((await send('GET /trips?show=past')).items).toHaveLength(12);
  expect(await send(`GET /trips?show=past&q=${id}`)).toMatchObject({ total: 1, items: [{ id }] });
  expect(await send(`GET /trips/${id}/receipt`)).toContain(`Confirmation code: ${id}`);
});

test('setting an alert again changes its price', async () => {
  const { send, state } = open();
  const [alert] = state.alerts;
  expect(await send('POST /alerts', { ...alert, dollars: 123 })).toHaveLength(6);
  expect(alert.belowCents).toBe(12_300);
});
