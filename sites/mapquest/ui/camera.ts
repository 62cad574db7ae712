import { clamp } from '../../kit/common/numbers.ts';
import { CITY_CENTRE, type Position } from './city.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The middle of the map, in blocks east and south, and the pixels to a block. */
export interface Camera extends Point {
  scale: number;
}

/** The grid follows the shore, not the compass. */
export const GRID_ANGLE = -0.56;
const PIN_HEIGHT = 20;
const MARGIN = 170;
const [MIN_SCALE, MAX_FITTED_SCALE, MAX_SCALE] = [18, 84, 220];

export function fit(positions: Position[], { width, height }: Size): Camera {
  const points = (positions.length > 0 ? positions : [CITY_CENTRE]).map(toCompass);
  const span = (axis: keyof Point): { middle: number; length: number } => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, length: high - low || 1 };
  };
  const [across, down] = [span('x'), span('y')];
  const scale = Math.min(MAX_FITTED_SCALE, (width - MARGIN) / across.length, (height - MARGIN) / down.length);
  return { x: across.middle, y: down.middle, scale: Math.max(MIN_SCALE, scale) };
}

export function project(position: Position, camera: Camera, { width, height }: Size): Point {
  const { x, y } = toCompass(position);
  return { x: width / 2 + (x - camera.x) * camera.scale, y: height / 2 + (y - camera.y) * camera.scale };
}

/** The middle of a pin's head, which stands above its place. */
export function pinHead(position: Position, camera: Camera, size: Size): Point {
  const { x, y } = project(position, camera, size);
  return { x, y: y - PIN_HEIGHT };
}

/** Moves the ground by a distance in pixels, but never out of sight of the city. */
export function panned({ x, y, scale }: Camera, by: Point): Camera {
  return { x: clamp(x - by.x / scale, -4, 28), y: clamp(y - by.y / scale, -8, 26), scale };
}

export function zoomed(camera: Camera, factor: number): Camera {
  return { ...camera, scale: clamp(camera.scale * factor, MIN_SCALE, MAX_SCALE) };
}

function toCompass({ avenue, street }: Position): Point {
  const [cos, sin] = [Math.cos(GRID_ANGLE), Math.sin(GRID_ANGLE)];
  return { x: avenue * cos - street * sin, y: avenue * sin + street * cos };
}
