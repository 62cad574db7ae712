import { formatTime, found, Random, refuse, required, WEEKDAYS } from '../kit/index.ts';
import { KITCHENS, splitEntry } from './kitchens.ts';
import type { Invitation, Meal, Reservation, Restaurant, Review, State } from './model.ts';
import type { Menu, Profile, ReservationView, Summary } from './pages.ts';
import { hoursOn } from './tables.ts';

const COURSES = [
  { title: 'To begin', from: 0, to: 3, dollars: 5 },
  { title: 'Mains', from: 3, to: 7, dollars: 11 },
  { title: 'To finish', from: 7, to: 9, dollars: 3 },
];

export function reviewsAt(state: State, id: string): Review[] {
  return state.reviews.filter(({ restaurantId }) => restaurantId === id);
}

export function summaryOf(state: State, restaurant: Restaurant): Summary {
  const { id, name, cuisine, neighbourhood, price, address, salt } = restaurant;
  const reviews = reviewsAt(state, id);
  const stars = reviews.reduce((sum, review) => sum + review.stars, 0);
  return {
    id,
    name,
    cuisine,
    neighbourhood,
    price,
    address,
    picture: salt % 30,
    rating: Math.round((stars / reviews.length) * 10) / 10,
    reviewCount: reviews.length,
    isFavourite: id in state.favourites,
  };
}

export function profileOf(state: State, restaurant: Restaurant): Profile {
  const { description, phone, dressCode, parking, features = [] } = restaurant;
  const hours = WEEKDAYS.map((weekday, index) => ({
    weekday,
    spans: hoursOn(restaurant, index).map((span) => span.map(formatTime).join(' – ')),
  }));
  return { ...summaryOf(state, restaurant), description, phone, dressCode, parking, features, hours };
}

/** No two dishes of a course cost the same, and each is cheaper at lunch. */
export function menuOf(restaurant: Restaurant, wanted: Meal): Menu {
  const meal = restaurant.servesLunch ? wanted : 'Dinner';
  const random = new Random(restaurant.salt, 'menu');
  const courses = COURSES.map(({ title, from, to, dollars }) => {
    const steps = random.shuffle([0, 1, 2, 3, 4, 5, 6, 7].slice(0, (to - from) * 2));
    const dishes = KITCHENS[restaurant.cuisine].dishes.slice(from, to).map((entry, index) => {
      const dinner = dollars * (restaurant.price + 1) * 80 + required(steps[index], 'a price') * 150;
      return { ...splitEntry(entry), cents: Math.round((meal === 'Lunch' ? dinner * 0.8 : dinner) / 50) * 50 };
    });
    return { title, dishes };
  });
  return { meal, meals: restaurant.servesLunch ? ['Lunch', 'Dinner'] : ['Dinner'], courses };
}

export function restaurantOf(state: State, { restaurantId }: { restaurantId: string }): Restaurant {
  return required(
    state.restaurants.find(({ id }) => id === restaurantId),
    `the restaurant ${restaurantId}`,
  );
}

export function reservationOf({ reservations }: State, id: string): Reservation {
  return found(reservations, id, 'We could not find that reservation.');
}

export function upcomingOf(state: State, id: string): Reservation {
  const reservation = reservationOf(state, id);
  return reservation.status === 'confirmed' ? reservation : refuse('This reservation is no longer active.', 409);
}

export function guestsOf({ invitations }: State, { id }: Reservation): Invitation[] {
  return invitations.filter(({ reservationId }) => reservationId === id);
}

export function reservationView(state: State, { seats: _, ...reservation }: Reservation): ReservationView {
  return { ...reservation, restaurant: summaryOf(state, restaurantOf(state, reservation)) };
}
