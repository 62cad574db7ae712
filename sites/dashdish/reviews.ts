import { addDays, people, type Random, required } from '../kit/index.ts';
import { menuOf } from './menu.ts';
import type { Restaurant, Review } from './model.ts';

/** By stars. Each text names one dish, at the `#`. */
const TEXTS: Record<number, string[]> = {
  5: [
    'Get the #. I have ordered it three weeks running and I am not sorry.',
    'My sister said to try the # and for once she was right. Arrived early too.',
    'Moved here in the winter and this is the first place I have saved. The # is the thing to order.',
    'Rain, a fourth-floor walk-up, and everything still showed up perfect. Cannot say enough about the #.',
    'Ordered for the office and people were asking who picked the place. Do not skip the #!',
    'The # alone is worth it. They also read my note, which nobody ever does.',
    'Bad day, good dinner. I recommend the # to anyone who will listen.',
    'Was going to save half of the # for tomorrow. That did not happen. Superb.',
  ],
  4: [
    'Really liked the #. A star off because the courier went to the building next door.',
    'Solid as usual. The # has gotten a little smaller, I think, but the flavor is there.',
    'Good value and tidy packaging. Kids fought over the #.',
    'Ten minutes later than promised, though the # made up for most of it.',
    'Reliable weeknight order. Ask for napkins if you get the #, they never send enough.',
  ],
  3: [
    'Fine. The # is better in the restaurant than after twenty minutes in a bag.',
    'People rave about the # but mine was just okay. Might try something else next time.',
    'Quick delivery, but the # needed something. Fees add up, too.',
  ],
  2: [
    'They left out the # and it took two days to get the refund.',
    'The # had leaked all over the bag. Maybe an off night, it used to be better.',
  ],
};

/** Newest first. The newest rave is never the newest review, nor the most helpful one. */
export function reviewsOf(restaurant: Restaurant, random: Random, today: string): Review[] {
  const ratings = [random.int(3, 4), 5, ...random.shuffle([5, 5, 4, 4, restaurant.rating < 4.4 ? 2 : 5])];
  const dishes = random.shuffle(menuOf(restaurant).filter(({ isSoldOut }) => !isSoldOut));
  const texts = new Map([...new Set(ratings)].map((stars) => [stars, random.shuffle(TEXTS[stars] ?? [])]));
  return people(random, ratings.length).map(({ name }, index) => {
    const stars = required(ratings[index], 'a rating');
    return {
      id: `${restaurant.id}-${index + 1}`,
      restaurantId: restaurant.id,
      author: name.replace(/ (.).*/, ' $1.'),
      stars,
      day: addDays(today, -(index * 9 + random.int(1, 8))),
      text: required(texts.get(stars)?.pop(), 'a review').replace('#', required(dishes[index], 'a dish').name),
      helpful: index < 2 ? random.int(0, 3) : random.int(4, 38),
    };
  });
}
