import type { Point, RouteView } from './model.ts';

/** The street grid, in the units of the drawn map. */
export const BLOCK = 20;
const RIVER_X = 900;
const BRIDGES_Y = [200, 320, 500];
const UNITS_A_MILE = 62;

export function crossesRiver(from: Point, to: Point): boolean {
  return from.x < RIVER_X !== to.x < RIVER_X;
}

/** Along the grid, and over the nearest bridge where the river is in the way. */
export function routeBetween(from: Point, to: Point): RouteView {
  const middle = Math.round((from.y + to.y) / 2 / BLOCK) * BLOCK;
  const y = crossesRiver(from, to)
    ? BRIDGES_Y.reduce((best, next) => (Math.abs(next - middle) < Math.abs(best - middle) ? next : best))
    : middle;
  const length = Math.abs(from.y - y) + Math.abs(from.x - to.x) + Math.abs(y - to.y);
  const miles = Math.round((length / UNITS_A_MILE + 0.2) * 10) / 10;
  return {
    points: [
      { x: from.x, y: from.y },
      { x: from.x, y },
      { x: to.x, y },
      { x: to.x, y: to.y },
    ],
    miles,
    minutes: Math.round(3 + miles * 2.3),
  };
}
