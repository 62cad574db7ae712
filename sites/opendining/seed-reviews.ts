import { addDays, type Person, type Random, required } from '../kit/index.ts';
import { mainsOf } from './kitchens.ts';
import type { Restaurant, Review } from './model.ts';

const OPENINGS = [
  'Came on a weeknight with my sister.',
  'Booked this for a work dinner.',
  'Our third visit this year.',
  'A neighbor kept telling us to go.',
  'We took my parents while they were in town.',
  'Grabbed a last-minute table before a concert.',
  'First night out since the baby arrived.',
  'Ate alone with a book.',
  'Six of us came for a birthday.',
  'I have walked past for years and finally went in.',
  'Stopped in straight from the airport.',
  'My partner picked the place.',
  'Met an old roommate here.',
  'We ducked in out of the rain.',
];

/** `#` stands for a dish. */
const VERDICTS: Record<number, string[]> = {
  5: [
    'I am still thinking about the #.',
    'Order the # and do not agree to share it.',
    'The # was the best thing I have eaten in months.',
    'Our server steered us to the #, and she was right.',
    'We finished the # and seriously discussed a second one.',
    'The # alone is worth crossing town for.',
    'Everything was good, but the # stopped the conversation.',
  ],
  4: [
    'The # was excellent, though it took a while to come.',
    'Really liked the #; the drinks are on the steep side.',
    'Very good #, in a room that gets loud after eight.',
    'The # was lovely, if smaller than I expected.',
  ],
  3: [
    'The # was fine, but we waited half an hour past our booking.',
    'Decent #, shame about the draft from the door.',
    'No complaints about the #, but we felt hurried out.',
  ],
  2: [
    'The # arrived cold, and was no better when it came back.',
    'The # was so salty that I left most of it.',
    'Sadly the # was overcooked and tasted of very little.',
  ],
};

const HAPPY_ENDINGS = [
  'We will be back.',
  'Ask for a table by the window.',
  'They were careful about a nut allergy, too.',
  'Leave room for dessert.',
  'Book ahead on weekends.',
  'The staff could not have been kinder.',
  '',
];
const SOUR_ENDINGS = ['Maybe it was an off night.', 'I expected more at these prices.', 'Not in a hurry to return.'];

/** Reviews on distinct days that average `rating` to one decimal. Exactly one has two stars, and none has fewer. */
export function reviewsOf(
  restaurant: Restaurant,
  rating: number,
  { random, today, diners }: { random: Random; today: string; diners: Person[] },
): Review[] {
  const count = random.int(11, 13);
  const others = Array.from({ length: count - 1 }, () => 5);
  for (let excess = 5 * others.length + 2 - Math.round(rating * count); excess > 0; ) {
    const index = random.int(0, others.length - 1);
    const stars = required(others[index], 'a review');
    if (stars === 3) continue;
    others[index] = stars - 1;
    excess--;
  }

  const mains = mainsOf(restaurant.cuisine);
  const openings = random.shuffle(OPENINGS);
  const [firstAuthor, firstVerdict] = [random.int(0, diners.length), random.int(0, 6)];
  let age = 0;
  return others.toSpliced(random.int(5, others.length), 0, 2).map((stars, index) => {
    age += random.int(3, 24);
    const verdicts = required(VERDICTS[stars], 'a verdict');
    const verdict = verdicts[(firstVerdict + index) % verdicts.length]?.replace('#', random.pick(mains).toLowerCase());
    return {
      id: `${restaurant.id}-review-${index + 1}`,
      restaurantId: restaurant.id,
      author: required(diners[(firstAuthor + index) % diners.length], 'a diner').name,
      day: addDays(today, -age),
      stars,
      text: `${openings[index]} ${verdict} ${random.pick(stars > 3 ? HAPPY_ENDINGS : SOUR_ENDINGS)}`.trim(),
      isMine: false,
    };
  });
}
