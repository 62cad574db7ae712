import type { Random } from '../../kit/index.ts';
import { box, disc, line, repeat, shape } from '../../kit/svg.ts';
import type { Home } from '../model.ts';
import { pane } from './shapes.ts';

const WALLS = ['#e9dcc3', '#b9654a', '#8fa58a', '#6f8ca3', '#e6c27a', '#f3efe6', '#55636b', '#d9a58f', '#a58468'];
const ROOFS = ['#4b4a4d', '#7a4636', '#5c6b62', '#3d4856', '#94593c'];
const DOORS = ['#a8352b', '#24504d', '#d99a2b', '#2e3f63', '#54372a'];
const SHADE = '#0000001a';
const GROUND = 240;

const door = (random: Random, x: number): string =>
  box(x - 3, GROUND - 51, 32, 51, '#fffdf8') +
  box(x, GROUND - 48, 26, 48, random.pick(DOORS)) +
  disc(x + 21, GROUND - 23, 1.8, '#f1d58a') +
  shape(`M${x - 3} ${GROUND}h32l12 42h-56z`, '#ddd3c2');

const tree = (random: Random, x: number): string => {
  const top = random.int(115, 160);
  const leaf = random.pick(['#5f8559', '#77995f', '#4c7358', '#c98f45', '#dba3ad']);
  const crown = random.chance(0.35)
    ? shape(`M${x} ${top - 45}l36 ${260 - top}h-72z`, '#45694f')
    : disc(x, top, 34, leaf) + disc(x - 22, top + 24, 25, leaf) + disc(x + 22, top + 22, 27, leaf);
  return box(x - 4, top, 8, GROUND + 4 - top, '#6b4f3b') + crown;
};

function house(random: Random, { features, beds, floors: given }: Home): string {
  const hasGarage = features.includes('Garage');
  const floors = given ?? (beds > 3 || random.chance(0.45) ? 2 : 1);
  const bays = random.pick(floors === 2 ? [3, 3, 4] : [3, 4]);
  const width = bays * 56;
  const left = 240 - (width + (hasGarage ? 84 : 0)) / 2;
  const right = left + width;
  const top = GROUND - floors * 62 - 12;
  const [wall, roof, shutter] = [random.pick(WALLS), random.pick(ROOFS), random.pick([...DOORS, 'none', 'none'])];
  const entry = random.int(0, bays - 1);
  const middle = left + width / 2;
  const roofs = [
    shape(`M${left} ${top + 1}L${middle} ${top - 58}L${right} ${top + 1}z`, wall) +
      line(`M${left - 10} ${top + 4}L${middle} ${top - 58}L${right + 10} ${top + 4}`, roof, 10) +
      disc(middle, top - 26, 10, '#fffdf8') +
      disc(middle, top - 26, 7, '#9fc2d1'),
    shape(`M${left - 14} ${top}l48 -44H${right - 34}l48 44z`, roof),
    shape(`M${left - 10} ${top}l14 -52H${right - 4}l14 52z`, roof) +
      repeat(2, (index) => {
        const x = left + 22 + index * (width - 76);
        return shape(`M${x} ${top - 8}v-26l16 -13l16 13v26z`, wall) + pane(x + 8, top - 31, 16, 17);
      }),
    shape(`M${left} ${top + 1}v-8L${right} ${top - 30}v31z`, wall) +
      line(`M${left - 12} ${top - 7}L${right + 12} ${top - 32}`, roof, 9),
  ];
  const entryX = left + entry * 56;
  return [
    features.includes('Fireplace') &&
      box(right - 44, top - 62, 18, 62, '#96553f') + box(right - 47, top - 66, 24, 6, '#6d3d2e'),
    hasGarage &&
      box(right, 178, 84, 62, wall) +
        box(right, 178, 84, 62, SHADE) +
        shape(`M${right} 158h66l26 22h-92z`, roof) +
        box(right + 10, 192, 64, 48, '#f4f0e7') +
        repeat(3, (index) => box(right + 10, 203 + index * 12, 64, 1.5, SHADE)) +
        shape(`M${right + 10} 240h64l30 42h-94z`, '#c9c4ba'),
    box(left, top, width, GROUND - top, wall),
    repeat(floors * 7, (index) => box(left, top + 6 + index * 9.5, width, 1, SHADE)),
    // A window in the roof would leave open whether there is a floor behind it.
    random.pick(given === 1 ? roofs.filter((_, index) => index % 2 === 1) : roofs),
    features.includes('Solar panels') &&
      repeat(3, (index) => shape(`M${middle - 26 + index * 19} ${top - 15}h16l-3 12h-16z`, '#22375c')),
    repeat(bays * floors, (index) => {
      const x = left + (index % bays) * 56 + 15;
      const y = GROUND - 52 - Math.floor(index / bays) * 64;
      return index === entry ? door(random, x) : box(x - 9, y - 2, 44, 34, shutter) + pane(x, y, 26, 30);
    }),
    random.chance(0.6) &&
      shape(`M${entryX - 4} 186l32 -17l32 17z`, roof) + line(`M${entryX + 4} 188v51m48 0v-51`, '#fffdf8', 4),
    repeat(bays, (index) =>
      index === entry
        ? ''
        : disc(left + index * 56 + 20, 239, 11, '#527a4e') + disc(left + index * 56 + 35, 241, 9, '#668e58'),
    ),
    features.includes('Fenced yard') &&
      repeat(48, (index) =>
        index * 10 < left - 4 || index * 10 > 480 - left ? shape(`M${index * 10} 244v-24l3 -4l3 4v24z`, '#fbf7ee') : '',
      ),
  ]
    .filter(Boolean)
    .join('');
}

function townhouses(random: Random): string {
  const isGabled = random.chance(0.5);
  const roof = random.pick(ROOFS);
  const walls = random.sample(WALLS, 3);
  return repeat(3, (unit) => {
    const x = 93 + unit * 98;
    const top = random.int(70, 84);
    return (
      box(x, top, 98, GROUND - top, walls[unit] ?? roof) +
      (isGabled ? shape(`M${x - 3} ${top}l52 -38l52 38z`, roof) : box(x - 3, top - 10, 104, 11, roof)) +
      repeat(5, (index) => pane(x + 58 - (index % 2) * 42, 94 + Math.floor(index / 2) * 49, 24, 30)) +
      door(random, x + 15)
    );
  });
}

function apartments(random: Random): string {
  const floors = random.int(4, 5);
  const bays = random.pick([5, 5, 7]);
  const width = bays * 46;
  const left = 240 - width / 2;
  const top = GROUND - floors * 38 - 24;
  const trim = random.pick(ROOFS);
  const balconies = random.int(0, 1);
  return (
    box(left, top, width, GROUND - top, random.pick(WALLS)) +
    box(left - 5, top - 6, width + 10, 9, trim) +
    box(left, 184, width, 56, SHADE) +
    repeat(bays * (floors - 1), (index) => {
      const x = left + (index % bays) * 46 + 11;
      const y = top + 14 + Math.floor(index / bays) * 38;
      const railing = line(`M${x - 6} ${y + 15}h36v12h-36zm9 0v12m9 0v-12m9 0v12`, trim, 2);
      return pane(x, y, 24, 23) + ((index % bays) % 2 === balconies ? railing : '');
    }) +
    repeat(bays, (index) => (index === bays >> 1 ? door(random, 227) : pane(left + index * 46 + 9, 198, 28, 30))) +
    shape('M218 180h44l7 12h-58z', random.pick(DOORS))
  );
}

export function front(random: Random, home: Home): string {
  const cloud = (x: number, y: number): string =>
    box(x, y, 74, 16, '#ffffffb0', 8) + box(x + 16, y - 11, 38, 22, '#ffffffb0', 11);
  return (
    box(0, 0, 480, 300, random.pick(['#cfe4ec', '#dcebee', '#f6e2c8', '#c3dbea', '#e9e4ea'])) +
    repeat(2, (index) => cloud(index * 260 + random.int(0, 140), random.int(28, 70))) +
    shape(`M0 205Q120 ${random.int(140, 200)} 250 200T480 ${random.int(160, 205)}V300H0z`, '#b5c9ab') +
    box(0, 236, 480, 64, random.pick(['#93b276', '#a3b97c', '#86a972'])) +
    tree(random, random.int(20, 60)) +
    tree(random, random.int(420, 462)) +
    { House: house, Townhouse: townhouses, Condo: apartments }[home.type](random, home) +
    box(0, 282, 480, 18, '#d8d2c6')
  );
}
