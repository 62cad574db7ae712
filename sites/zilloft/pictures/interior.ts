import type { Random } from '../../kit/index.ts';
import { box, disc, line, repeat, shape } from '../../kit/svg.ts';
import type { Home, Room } from '../model.ts';
import { pane } from './shapes.ts';

type Indoors = Exclude<Room, 'Front'>;

const plant = (x: number): string =>
  line(`M${x} 218q-4 -30 -20 -44M${x} 218v-58M${x} 218q4 -26 20 -40`, '#587d54', 8) +
  shape(`M${x - 14} 214h28l-4 30h-20z`, '#b9654a');

const pendant = (x: number, color: string): string =>
  line(`M${x} 0v44`, '#4b4a4d', 2) + shape(`M${x - 18} 62a18 18 0 0 1 36 0z`, color);

const painting = (x: number, y: number, color: string): string =>
  box(x, y, 76, 52, '#54372a') +
  box(x + 3, y + 3, 70, 46, '#fbf3e2') +
  shape(`M${x + 3} ${y + 49}l24 -28l16 16l10 -8l20 20z`, color) +
  disc(x + 56, y + 15, 6, '#e0a83f');

const FURNISH: Record<Indoors, (main: string, accent: string, home: Home) => string> = {
  'Living room': (main, accent, { features }) =>
    pane(80, 50, 150, 96) +
    box(60, 42, 22, 130, accent) +
    box(228, 42, 22, 130, accent) +
    painting(322, 66, main) +
    (features.includes('Fireplace')
      ? box(308, 144, 104, 86, '#a9634b') +
        box(300, 136, 120, 10, '#fffdf8') +
        box(332, 172, 56, 58, '#30282a', 6) +
        shape('M346 228q-4 -20 14 -38q18 20 14 38z', '#f0a23b')
      : box(304, 170, 112, 64, '#7b5a41', 3) +
        repeat(9, (index) =>
          box(314 + index * 10, 144 + (index % 3) * 4, 8, 26 - (index % 3) * 4, index % 2 ? main : accent),
        )) +
    shape('M70 250h220l30 38H40z', '#efe6d4') +
    box(70, 166, 176, 60, main, 12) +
    box(56, 200, 204, 44, main, 10) +
    box(78, 206, 160, 14, '#ffffff30', 6) +
    box(84, 178, 32, 28, accent, 6) +
    box(120, 246, 100, 8, '#54372a', 4) +
    line('M132 252v20m76 0v-20', '#54372a', 4) +
    plant(446),
  Kitchen: (main, accent) =>
    box(30, 112, 330, 56, '#fbf8f1') +
    pane(150, 62, 90, 72) +
    repeat(4, (index) => box(30 + (index % 2) * 52 + (index >> 1) * 226, 50, 50, 62, main, 2)) +
    repeat(6, (index) => box(30 + index * 55, 172, 53, 60, main, 2) + box(48 + index * 55, 180, 18, 3, '#e7cf94')) +
    box(26, 164, 338, 8, '#55555a') +
    line('M190 163v-16q10 -14 18 0', '#85898f', 4) +
    box(372, 70, 76, 164, '#cfd3d6', 5) +
    line('M373 130h74M382 96v22m0 24v34', '#85898f', 3) +
    box(110, 222, 200, 58, accent) +
    box(100, 214, 220, 10, '#fffdf8', 2) +
    disc(200, 202, 8, '#e0a83f') +
    disc(214, 202, 8, '#a8352b') +
    shape('M184 203h46l-9 11h-28z', '#54372a'),
  Bedroom: (main, accent) =>
    pane(34, 56, 70, 100) +
    painting(212, 56, accent) +
    box(160, 130, 180, 90, '#7b5a41', 12) +
    repeat(2, (index) => box(176 + index * 78, 164, 70, 30, '#fffdf8', 10)) +
    shape('M160 190h180l30 76H130z', main) +
    shape('M142 236h216l12 30v12H130v-12z', accent) +
    box(362, 190, 50, 46, '#7b5a41', 3) +
    line('M387 189v-26', '#4b4a4d', 3) +
    shape('M376 140h22l8 26h-38z', '#f6dfa4') +
    plant(80),
  Bathroom: (main, accent) =>
    box(0, 130, 480, 100, `${main}66`) +
    repeat(24, (index) => line(`M${index * 20} 130v100M0 ${130 + (index % 5) * 20}h480`, '#fffdf8', 1)) +
    pane(100, 46, 90, 60) +
    line('M66 190v-34q12 -16 24 0', '#85898f', 4) +
    shape('M46 190h210q0 62 -50 62H96q-50 0 -50 -62z', '#fff') +
    box(40, 184, 222, 10, '#eceae4', 5) +
    box(190, 183, 34, 42, accent, 3) +
    disc(366, 104, 41, '#b08d4f') +
    disc(366, 104, 37, '#d6e6ea') +
    box(312, 180, 108, 64, main, 3) +
    box(332, 166, 68, 14, '#fff', 6) +
    line('M366 166v-12M366 188v48', '#55555a', 2) +
    pendant(286, accent),
};

export function interior(random: Random, home: Home, room: Indoors): string {
  const [main = '', accent = ''] = random.sample(['#7f9a7c', '#bf6b4d', '#4f6d87', '#d5a548', '#8d7a94', '#5b6660'], 2);
  const scene =
    box(0, 0, 480, 230, random.pick(['#f1e9da', '#e4e9df', '#eee0d6', '#e3e7ea'])) +
    box(0, 230, 480, 70, random.pick(['#c9a279', '#a77c56', '#d8bf9c'])) +
    repeat(4, (index) => box(0, 242 + index * 16, 480, 1, '#0000001a')) +
    box(0, 224, 480, 7, '#fffdf8') +
    FURNISH[room](main, accent, home);
  return random.chance(0.5) ? scene : `<g transform="matrix(-1 0 0 1 480 0)">${scene}</g>`;
}
