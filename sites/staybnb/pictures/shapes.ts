import type { Random } from '../../kit/index.ts';
import { box, repeat, shape } from '../../kit/svg.ts';

export const WOOD = '#a9784f';
export const WHITE = '#fffdf9';

export interface Look {
  random: Random;
  wall: string;
  accent: string;
  deep: string;
}

export const oval = (x: number, y: number, rx: number, ry: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

/** Sky and two rows of towers, fitted to a frame. */
export function skyline({ random, deep }: Look, x: number, y: number, width: number, height: number): string {
  const tower = (index: number): string => {
    const top = random.int(170, 310);
    const lit = (n: number): string =>
      box(index * 56 + 9 + (n % 3) * 13, top + 12 + Math.floor(n / 3) * 20, 6, 9, '#ffe9b0');
    return box(index * 56, top, 50, 400, deep) + repeat(24, (n) => (random.chance(0.5) ? lit(n) : ''));
  };
  return `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="0 0 600 400" preserveAspectRatio="xMidYMax slice">
    ${box(0, 0, 600, 400, 'url(#sky)')}${oval(random.int(140, 460), 110, 36, 36, '#fff6dc')}
    ${repeat(14, (index) => box(index * 44, random.int(130, 260), 44, 400, `${deep}44`))}${repeat(11, tower)}</svg>`;
}

export const windowAt = (look: Look, x: number, width: number): string =>
  box(x - 7, 43, width + 14, 174, WHITE, 3) +
  skyline(look, x, 50, width, 160) +
  box(x + width / 2 - 2, 50, 4, 160, WHITE);
export const plant = (x: number, y: number): string =>
  repeat(
    5,
    (leaf) =>
      `<g transform="rotate(${leaf * 24 - 48} ${x} ${y - 34})">${oval(x, y - 76, 10, 42, leaf % 2 ? '#4c8058' : '#67996a')}</g>`,
  ) + shape(`M${x - 22} ${y - 40}h44l-6 40h-32z`, '#c98a62');
export const pendant = (x: number, fill: string): string =>
  box(x - 1, 0, 2, 70, '#444') + oval(x, 96, 10, 9, '#ffe9b0') + shape(`M${x - 30} 96a30 28 0 0 1 60 0z`, fill);
export const print = (x: number, { accent, deep }: Look): string =>
  box(x, 70, 74, 96, WOOD) +
  box(x + 4, 74, 66, 88, WHITE) +
  oval(x + 44, 102, 14, 14, accent) +
  shape(`M${x + 10} 154l22-38 26 38z`, deep);
export const indoors = ({ wall }: Look): string =>
  box(0, 0, 600, 400, wall) +
  box(0, 300, 600, 100, '#d3b08a') +
  box(0, 292, 600, 8, WHITE) +
  repeat(4, (n) => box(0, 316 + n * 24, 600, 1, '#0002'));
export const table = (look: Look): string =>
  repeat(
    2,
    (n) =>
      box(150 + n * 288, 215, 12, 135, look.accent, 5) +
      box(150 + n * 240, 285, 60, 12, look.accent, 5) +
      box(198 + n * 194, 290, 10, 60, look.accent),
  ) +
  box(205, 252, 190, 13, WOOD, 5) +
  box(292, 260, 16, 90, WOOD) +
  oval(300, 350, 48, 6, WOOD) +
  box(290, 220, 20, 32, WHITE, 8) +
  oval(300, 208, 17, 15, '#67996a');
