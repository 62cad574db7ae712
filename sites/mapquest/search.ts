import { matchesWords } from '../kit/index.ts';
import type { Category, Place } from './model.ts';
import { CITY_CENTRE, milesBetween, type Position } from './ui/city.ts';
import { CATEGORIES } from './ui/constants.ts';

const NEARBY_COUNT = 6;
const FILLER = new Set(['the', 'on', 'in', 'at', 'and', 'branch']);

/** By words; or with "coffee near Denny Park", the nearest first. "Near me" means downtown. */
export function search(places: Place[], query: string): Place[] {
  const [what = '', where] = query.split(/\s+near(?:by)?\b\s*/i);
  const matches = matching(places, what);
  if (where === undefined) return matches;
  const centre = /^(me|here|downtown)?$/i.test(where.trim()) ? CITY_CENTRE : matching(places, where)[0];
  return centre ? matches.sort((a, b) => milesBetween(centre, a) - milesBetween(centre, b)) : [];
}

/** Places where each word of the query begins a word of the name, address or category. Closest names first. */
function matching(places: Place[], query: string): Place[] {
  const terms = wordsOf(query).filter((word) => !FILLER.has(word));
  if (terms.length === 0) return [];
  const leads = ({ name }: Place): number => Number(wordsOf(name).join(' ').startsWith(wordsOf(query).join(' ')));
  return places
    .filter(({ name, address, category }) => {
      const text = `${name} ${address} avenue Seattle WA ${category} ${CATEGORIES[category].kind}`;
      return terms.every((term) => matchesWords(term, text));
    })
    .sort((a, b) => leads(b) - leads(a) || a.name.localeCompare(b.name, 'en'));
}

export function nearby(places: Place[], category: Category, centre: Position): Place[] {
  return places
    .filter((place) => place.category === category && place !== centre)
    .sort((a, b) => milesBetween(centre, a) - milesBetween(centre, b))
    .slice(0, NEARBY_COUNT);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
