import { type Point, Raster } from '../../kit/raster.ts';
import type { Home, MapFrame } from '../model.ts';
import { ADVANCE, writePrice } from './lettering.ts';

const PIN_HEIGHT = 22;
const MAX_SIDE_PX = 4000;
const [CLAY, SAGE, WHITE] = ['#b4532f', '#4f6d4f', '#ffffff'];

interface Pin {
  home: Home;
  label: string;
  at: Point;
  /** From its middle to the centre of each round end. */
  reach: number;
}

/** Where a home lies is told by this picture alone: the page is sent no coordinates. */
export function pinsPicture(homes: Home[], frame: MapFrame): Uint8Array<ArrayBuffer> {
  const { width, height, scale } = frame;
  const raster = new Raster(width, height, Math.min(scale, MAX_SIDE_PX / Math.max(width, height)));
  for (const { home, label, at, reach } of pinsIn(homes, frame)) {
    const ends: Point[] = [-reach, reach].map((offset) => [at[0] + offset, at[1]]);
    raster.stroke(ends, PIN_HEIGHT + 3, WHITE);
    raster.stroke(ends, PIN_HEIGHT, frame.lit.includes(home.id) ? SAGE : CLAY);
    writePrice(raster, label, at, WHITE);
  }
  return raster.png();
}

export function homeAt(homes: Home[], frame: MapFrame, [x, y]: Point): Home | undefined {
  const isHit = ({ at, reach }: Pin): boolean =>
    Math.hypot(Math.max(0, Math.abs(x - at[0]) - reach), y - at[1]) <= PIN_HEIGHT / 2 + 2;
  return pinsIn(homes, frame).findLast(isHit)?.home;
}

/** The last is on top. */
function pinsIn(homes: Home[], { x, y, zoom, width, height, lit }: MapFrame): Pin[] {
  return homes
    .toSorted((a, b) => Number(lit.includes(a.id)) - Number(lit.includes(b.id)))
    .map((home) => {
      const label = shortPrice(home.priceCents);
      const at: Point = [width * (0.5 + ((home.x - x) * zoom) / 100), height * (0.5 + ((home.y - y) * zoom) / 100)];
      return { home, label, at, reach: (label.length * ADVANCE) / 2 - 4 };
    });
}

function shortPrice(cents: number): string {
  return cents < 100_000_000 ? `$${Math.round(cents / 100_000)}K` : `$${(cents / 100_000_000).toFixed(2)}M`;
}
