import { Random } from '../kit/index.ts';
import type { Community, Hobby } from './model.ts';

/** Each figure stands in a box of 100 by 100, on its lower edge. Details take the colour of the sky. */
const FIGURES: Record<Hobby, string[]> = {
  chess: [
    '<circle cx="50" cy="38" r="14"/><path d="M36 50h28v7h-6q0 20 14 31v12H28V88q14-11 14-31h-6z"/>',
    '<path d="M28 16h10v9h7v-9h10v9h7v-9h10v20l-8 8 3 38 9 8v10H24V90l9-8 3-38-8-8z"/>',
    '<path d="M26 100V90l6-5q0-18 18-34l-20 8-10-10 20-26 4-13 8 9q28 10 20 66l6 5v10z"/><circle cx="43" cy="33" r="2.5" fill="currentColor"/>',
  ],
  pottery: [
    '<path d="M36 14h28l-5 18q40 28 6 68H35q-34-40 6-68z"/><path d="M24 60h52M24 68h52" stroke="currentColor" stroke-width="3"/>',
    '<path d="M8 58h84q-4 28-28 36v6H36v-6q-24-8-28-36z"/><path d="M12 67h76" stroke="currentColor" stroke-width="3"/>',
    '<path fill-rule="evenodd" d="M20 44h48v8q24 0 24 19T68 90v10H20zM68 60v22q16 0 16-11T68 60z"/>',
  ],
  birding: [
    '<path d="M2 78l30-18q14-8 20-22 12-16 26 0l16 5-15 6q4 32-24 37v14h-3V86h-6v14h-3V85q-10-2-14-8z"/><circle cx="69" cy="40" r="2.5" fill="currentColor"/>',
    '<path d="M8 66l18 6h30q-8-14-4-24 12-16 24 0l16 7-18 4q16 24-2 41H26Q10 90 8 66z"/><circle cx="67" cy="49" r="2.5" fill="currentColor"/>',
  ],
  sourdough: [
    '<path d="M6 92q0-46 44-46t44 46q0 8-10 8H16q-10 0-10-8z"/><path d="M26 76l12-16M44 78l12-20M62 78l10-14" stroke="currentColor" stroke-width="4" stroke-linecap="round"/>',
    '<path d="M30 26h40v10H30zM32 39h36l6 10v51H26V49z"/><g fill="currentColor"><circle cx="40" cy="80" r="4"/><circle cx="58" cy="68" r="3"/><circle cx="60" cy="88" r="2"/></g>',
  ],
  astronomy: [
    '<path d="M12 52l62-36 10 20-32 16 20 48h-6L48 60l-18 40h-6l19-43-25 9z"/>',
    '<circle cx="50" cy="46" r="22"/><path fill-rule="evenodd" transform="rotate(-20 50 46)" d="M4 46a46 12 0 1 0 92 0 46 12 0 1 0-92 0zM14 46a36 7 0 1 0 72 0 36 7 0 1 0-72 0z"/>',
    '<path d="M56 14a32 32 0 1 0 24 48 28 28 0 0 1-24-48zM78 22l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"/>',
  ],
  houseplants: [
    '<path d="M30 70h40l-6 30H36zM50 68q-18-30 0-58 18 28 0 58zM46 68Q16 62 12 32q28 8 34 36zM54 68q30-6 34-36-28 8-34 36z"/>',
    '<path d="M32 76h36l-5 24H37zM42 74V60q-18 0-18-22 5-7 9 0 0 13 9 13V24q8-14 16 0v20q9 0 9-13 4-7 9 0 0 22-18 22v21z"/>',
  ],
};
const HUES: Record<Hobby, number> = {
  chess: 28,
  pottery: 6,
  birding: 175,
  sourdough: 38,
  astronomy: 240,
  houseplants: 125,
};

function palette({ id, hobby }: Community): { random: Random; tone(lightness: number): string } {
  const random = new Random(0, id);
  const hue = HUES[hobby] + (id === hobby ? 0 : random.int(-45, 45));
  return { random, tone: (lightness) => `hsl(${hue} 48% ${lightness}%)` };
}

export function bannerOf(community: Community): string {
  const { random, tone } = palette(community);
  const figures = FIGURES[community.hobby];
  const row = Array.from({ length: 10 }, (_, index) => {
    const scale = random.int(70, 105) / 100;
    const place = `translate(${index * 100 + random.int(-6, 6)} ${116 - 100 * scale}) scale(${scale})`;
    return `<g transform="${place}" fill="${tone(random.int(48, 84))}">${figures[index % figures.length]}</g>`;
  });
  const specks = Array.from(
    { length: 30 },
    () => `<circle cx="${random.int(0, 1000)}" cy="${random.int(0, 70)}" r="1.2"/>`,
  );
  const ground = `<path d="M0 123h1000" stroke="${tone(36)}" stroke-width="14"/>`;
  const squares = `<path d="M0 123h1000" stroke="${tone(78)}" stroke-width="14" stroke-dasharray="50"/>`;
  return svg(
    '0 0 1000 130',
    tone(22),
    `<g fill="${tone(46)}">${specks.join('')}</g>${row.join('')}${ground}${community.hobby === 'chess' ? squares : ''}`,
  );
}

export function badgeOf(community: Community): string {
  const { random, tone } = palette(community);
  return svg('-18 -10 136 136', tone(30), `<g fill="${tone(82)}">${random.pick(FIGURES[community.hobby])}</g>`);
}

function svg(box: string, sky: string, drawing: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" color="${sky}"><rect x="-20" y="-20" width="1040" height="180" fill="${sky}"/>${drawing}</svg>`;
}
