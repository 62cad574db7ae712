import type { Random } from '../kit/index.ts';
import { box, disc, line, repeat, shape } from '../kit/svg.ts';
import type { Channel, Note } from './model.ts';

/** A colour at some turn of the wheel from the picture's own hue. */
type Tint = (turn: number, saturation: number, lightness: number) => string;
type Scene = (random: Random, tint: Tint, note: Note) => string;

const turned = (degrees: number, x: number, y: number, drawing: string): string =>
  `<g transform="rotate(${degrees} ${x} ${y})">${drawing}</g>`;

const dish: Scene = (random, tint) => {
  const morsels = random.sample(['#d9482f', '#5d9b46', '#fff3d6', '#8a4b2a', '#f08a3c', '#2f6b3c'], 3);
  const morsel = (index: number): string =>
    box(150 + random.int(8, 48), 192, random.int(14, 26), random.int(10, 18), morsels[index % 3] ?? '', 8);
  return [
    repeat(8, (i) => box(i * 44, 0, 22, 400, '#ffffff38') + box(0, i * 52, 300, 26, '#ffffff38')),
    disc(155, 207, 112, '#00000018') + disc(150, 200, 112, '#fffdf8') + disc(150, 200, 96, tint(180, 35, 70)),
    disc(150, 200, 84, random.pick(['#f3c969', '#e9844d', '#f1dfb4'])),
    repeat(20, (i) => turned(i * 54 + random.int(0, 20), 150, 200, morsel(i))),
    line('M190 372L296 262M204 380L304 276', '#6b4429', 5),
    disc(42, 66, 30, '#fffdf8') + disc(42, 66, 22, morsels[0] ?? ''),
  ].join('');
};

const town: Scene = (random, tint) => {
  const house = (index: number): string => {
    const [x, top] = [index * 52 - 6, random.int(150, 215)];
    const pane = (i: number): string => box(x + 10 + (i % 2) * 20, top + 14 + (i >> 1) * 26, 10, 15, '#fffbea', 4);
    const wall = tint(random.int(100, 260), 55, 66);
    return (
      box(x, top, 50, 300 - top, wall) +
      shape(`M${x - 2} ${top}l27 -26l27 26z`, '#a8503c') +
      repeat(6, pane) +
      box(x, 306, 50, random.int(30, 60), wall, 6)
    );
  };
  const water = box(0, 298, 300, 102, '#3f86b8c8') + box(0, 294, 300, 10, '#e9dfcf');
  const ripple = (i: number): string => line(`M${random.int(0, 260)} ${320 + i * 12}h36`, '#ffffff70', 3);
  return disc(random.int(50, 250), 105, 30, '#fff6d8') + repeat(6, house) + water + repeat(6, ripple);
};

const room: Scene = (random, tint) => {
  const leaf = (i: number): string =>
    turned(
      i * 22 - 55,
      246,
      262,
      shape(`M246 262q-24 -50 0 -${random.int(80, 120)}q24 60 0 100z`, `hsl(140 38% ${30 + i * 3}%)`),
    );
  const print = (i: number): string =>
    box(78 + i * 58, 110, 48, 62, '#fffdf8', 3) + disc(102 + i * 58, 141, random.int(9, 17), tint(i * 90 + 90, 55, 60));
  return [
    box(0, 300, 300, 100, '#d3ab82') + box(40, 326, 200, 44, '#f7efe2', 22) + repeat(random.int(1, 2), print),
    line('M30 308V150', '#4a4038', 4) + shape('M8 160l10 -38h24l10 38z', '#ffe9a8'),
    box(62, 212, 136, 70, tint(160, 35, 46), 20) + box(50, 252, 160, 50, tint(160, 35, 38), 16),
    box(78, 226, 38, 34, tint(40, 70, 76), 9) + line('M70 302v12M190 302v12', '#4a4038', 6),
    repeat(6, leaf) + shape('M222 260h48l-7 54h-34z', '#c56b48'),
  ].join('');
};

const hills: Scene = (random, tint) => {
  const ridge = (depth: number): string => {
    const peaks = repeat(6, (i) => `L${i * 60} ${150 + depth * 42 + (i % 2 ? -1 : 1) * random.int(4, 28)}`);
    return shape(`M0 400${peaks}V400z`, `hsl(${205 - depth * 16} 32% ${68 - depth * 12}%)`);
  };
  const pine = (): string => shape(`M${random.int(0, 300)} ${random.int(262, 310)}l16 56h-32z`, '#1d3f36');
  const tent = `<g transform="translate(${random.int(40, 190)} 272)">${shape('M0 48L36 0l36 48z', tint(0, 80, 62))}${shape('M25 48l11 -28l11 28z', '#33291f')}</g>`;
  return disc(random.int(60, 240), 120, 38, '#fff4cf') + repeat(4, ridge) + repeat(8, pine) + tent;
};

const pet: Scene = (random, tint, { tags }) => {
  const isDog = tags.includes('dogs');
  const fur = random.pick(['#e8a15a', '#a3a8b3', '#c79a6b', '#f2dfc2']);
  const ears = isDog
    ? shape('M100 130q-56 10 -44 96q34 10 44 -50zM200 130q56 10 44 96q-34 10 -44 -50z', '#70482c')
    : shape('M80 165l4 -72l54 36zM220 165l-4 -72l-54 36z', fur) +
      shape('M93 138l2 -26l20 14zM207 138l-2 -26l-20 14z', '#f3a9a4');
  return [
    repeat(14, () => disc(random.int(0, 300), random.int(0, 400), random.int(4, 12), '#ffffff66')),
    box(72, 240, 156, 240, fur, 70) +
      box(118, 285, 64, 160, '#fff8ee', 32) +
      box(100, 246, 100, 22, tint(180, 60, 48), 11),
    box(76, 120, 148, 136, fur, 66) + ears + box(120, 194, 60, 48, '#fff8ee', 24) + disc(150, 274, 9, '#f6c945'),
    random.chance(0.3)
      ? line('M110 180q10 10 20 0M170 180q10 10 20 0', '#2e2622', 4)
      : repeat(2, (i) => disc(120 + i * 60, 180, 9, '#2e2622') + disc(123 + i * 60, 177, 3, '#fff')),
    shape('M139 202h22l-11 13z', '#2e2622') + line('M136 224q8 6 14 -8q6 14 14 8', '#2e2622', 3),
    isDog ? '' : line('M108 208l-44 -6M108 218l-42 8M192 208l44 -6M192 218l42 8', '#ffffffcc', 2),
  ].join('');
};

const desk: Scene = (random, tint) => {
  const text = (i: number): string =>
    box(66 + random.int(0, 2) * 12, 142 + i * 15, random.int(40, 130), 7, tint(i * 55, 75, 72), 4);
  return [
    box(0, 276, 300, 124, '#e6c9a3') + box(138, 246, 24, 34, '#aab1bd') + box(112, 276, 76, 8, '#aab1bd', 4),
    box(44, 118, 212, 134, '#f8fafc', 12) + box(52, 126, 196, 118, '#232a3d', 7) + repeat(6, text),
    box(66, 298, 152, 44, '#f8fafc', 8),
    repeat(30, (i) =>
      box(73 + (i % 10) * 14, 304 + Math.floor(i / 10) * 11, 12, 9, tint(0, 30, random.pick([62, 84, 84])), 2),
    ),
    box(244, 280, 32, 38, tint(150, 55, 55), 6) + line('M276 289q16 9 0 19', tint(150, 55, 55), 5),
  ].join('');
};

const poster: Scene = (_, tint, { tags: [subject = '', aside = ''], language }) => {
  const size = language === 'zh' ? 52 : Math.min(52, Math.floor(330 / subject.length));
  const words = (y: number, fontSize: number, text: string): string =>
    `<text x="150" y="${y}" font-size="${fontSize}" font-weight="700" font-family="Georgia,serif" text-anchor="middle" fill="${tint(0, 45, 24)}">${text}</text>`;
  const sheet = box(30, 112, 240, 176, '#fffdf8', 10) + box(116, 100, 68, 22, tint(150, 65, 70), 3);
  return turned(
    -3,
    150,
    200,
    sheet + box(56, 190, 188, 20, tint(0, 85, 85), 4) + words(202, size, subject) + words(248, 18, `#${aside}`),
  );
};

const SCENES: Record<Channel, Scene> = { Food: dish, Travel: town, Home: room, Outdoors: hills, Pets: pet, Tech: desk };

export function picture(note: Note, slide: number, random: Random): string {
  const hue = random.int(0, 359);
  const tint: Tint = (turn, saturation, lightness) => `hsl(${(hue + turn) % 360} ${saturation}% ${lightness}%)`;
  const scene = slide === 0 && note.videoSeconds === null && random.chance(0.25) ? poster : SCENES[note.channel];
  const sky = `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${tint(0, 58, 80)}"/><stop offset="1" stop-color="${tint(35, 70, 90)}"/></linearGradient>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 400" width="600" height="800">${sky}${box(0, 0, 300, 400, 'url(#sky)')}${scene(random, tint, note)}</svg>`;
}
