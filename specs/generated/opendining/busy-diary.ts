import { addDays } from '../../../sites/kit/index.ts';
import { OCCASIONS, type State } from '../../../sites/opendining/model.ts';
import { freeTables, newConfirmation, sittingsOn } from '../../../sites/opendining/tables.ts';
import { chanceOf } from '../../chance.ts';

/** Up to ten more upcoming reservations, each on a day of its own, at five restaurants. */
export const busyDiary =
  (trial: { setting: { seed: number; today: string } }) =>
  (state: State): void => {
    const random = chanceOf(trial, 'upcoming tables');
    const places = random.sample(state.restaurants, 5);
    const days = Array.from({ length: 40 }, (_, index) => addDays(trial.setting.today, index + 1));
    for (const day of random.sample(
      days.filter((one) => state.reservations.every((held) => held.day !== one)),
      10,
    )) {
      const [restaurant, party] = [random.pick(places), random.int(2, 5)];
      const tables = sittingsOn(restaurant, day).flatMap((time) =>
        freeTables(state, restaurant, { day, time, party })
          .slice(0, 1)
          .map((seats) => ({ time, seats })),
      );
      if (tables.length === 0) continue;
      state.reservations.push({
        id: `booking-${state.reservations.length + 1}`,
        confirmation: newConfirmation(state, random),
        restaurantId: restaurant.id,
        ...{ day, party, ...random.pick(tables) },
        occasion: random.chance(0.4) ? random.pick(OCCASIONS) : null,
        request: '',
        phone: state.phone,
        status: 'confirmed',
      });
    }
  };
