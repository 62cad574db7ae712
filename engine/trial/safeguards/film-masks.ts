import { MASK } from '../../../common/mask.ts';
import type { FilmNode } from '../../../store/film.ts';
import { maskerOf } from './masking.ts';

type Mask = (text: string) => string;

export interface FilmSecrets {
  text: Mask;
  isOnTheWay(value: string): boolean;
}

/**
 * A film shows a field key by key, so it holds the beginnings of each secret that was typed, and a page may echo them.
 * This gives the masks for a page's words and for a field's value that cover those too, and what covered fields held.
 */
export function masksForFilm(nodes: FilmNode[], secrets: FilmSecrets): { words: Mask; value: Mask } {
  const valuesOf = (some: FilmNode[]): string[] => [...new Set(some.flatMap(([, , , state]) => state?.value || []))];
  const maskCovered = maskerOf(
    valuesOf(
      nodes.filter(
        ([, , , { isCovered, value = '' } = {}]) => isCovered || (value !== '' && secrets.isOnTheWay(value)),
      ),
    ),
  );
  const maskWhole: Mask = (text) => maskCovered(secrets.text(text));

  const values = valuesOf(nodes).map((value) => ({ value, masked: maskWhole(value) }));
  const beginnings = new Map<string, string>();
  const tails = new Set<string>();
  for (const whole of values.filter(({ value, masked }) => value !== masked)) {
    for (const { value, masked } of values) {
      if (!whole.value.startsWith(value) || whole.masked.startsWith(masked)) continue;
      const parting = masked.split('').findIndex((unit, place) => unit !== whole.masked[place]);
      beginnings.set(value, masked.slice(0, parting) + MASK);
      tails.add(masked.slice(parting).trim());
    }
  }
  const maskTails = maskerOf(tails);
  const words: Mask = (text) => maskTails(maskWhole(text));
  return { words, value: (text) => beginnings.get(text) ?? words(text) };
}
