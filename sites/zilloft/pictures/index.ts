import { Random } from '../../kit/index.ts';
import type { Home, Room } from '../model.ts';
import { front } from './front.ts';
import { interior } from './interior.ts';

export const ROOMS: readonly Room[] = ['Front', 'Living room', 'Kitchen', 'Bedroom', 'Bathroom'];

export function homePicture(home: Home, room: Room): string {
  const random = new Random(home.look, room);
  const scene = room === 'Front' ? front(random, home) : interior(random, home, room);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 480 300" width="480" height="300">${scene}</svg>`;
}
