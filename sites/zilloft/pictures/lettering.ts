import type { Point, Raster } from '../../kit/raster.ts';

/** The characters of a price, as pen strokes of `x,y` points, 5 wide and 9 high. Drawn so, they need no font. */
const STROKES: Record<string, string> = {
  0: '2,0 3,0 4.4,1 5,3 5,6 4.4,8 3,9 2,9 0.6,8 0,6 0,3 0.6,1 2,0',
  1: '0.8,1.8 3,0 3,9',
  2: '0.2,1.6 1,0.4 2.5,0 4,0.5 4.8,2 4.3,3.8 0,9 5,9',
  3: '0.3,0.8 2.4,0 4,0.5 4.6,2 3.9,3.6 2,4.3 4.1,4.9 5,6.6 4.2,8.4 2.3,9 0,8.2',
  4: '3.8,9 3.8,0 0,6.4 5.2,6.4',
  5: '4.6,0 0.8,0 0.4,4 2.5,3.5 4.3,4.2 5,6.2 4.2,8.3 2.3,9 0,8.3',
  6: '4.4,0.3 2.8,0 1,1 0,3.6 0,6.4 0.9,8.4 2.6,9 4.3,8.3 5,6.3 4.3,4.4 2.6,3.8 1,4.3 0,5.6',
  7: '0,0 5,0 1.7,9',
  8: '2.5,4.2 0.8,3.4 0.3,2 1,0.5 2.5,0 4,0.5 4.7,2 4.2,3.4 2.5,4.2 0.6,5.1 0,6.7 0.8,8.5 2.5,9 4.2,8.5 5,6.7 4.4,5.1 2.5,4.2',
  9: '0.6,8.7 2.2,9 4,8 5,5.4 5,2.6 4.1,0.6 2.4,0 0.7,0.7 0,2.7 0.7,4.6 2.4,5.2 4,4.7 5,3.4',
  $: '4.6,1.3 2.5,0.7 0.8,1.2 0.2,2.5 1,3.8 4,5.1 4.8,6.5 4.1,7.8 2.5,8.3 0.2,7.6|2.5,-1 2.5,10',
  K: '0.3,0 0.3,9|5,0 0.3,5.2|1.8,3.8 5.2,9',
  M: '-0.3,9 -0.3,0 2.5,6 5.3,0 5.3,9',
  '.': '2.5,8.4 2.5,9',
};
const HEIGHT = 9;
export const ADVANCE = 7.6;

export function writePrice(raster: Raster, text: string, [middleX, middleY]: Point, colour: string): void {
  for (const [index, character] of [...text].entries()) {
    const left = middleX + (index - text.length / 2) * ADVANCE + 1.3;
    for (const stroke of STROKES[character]?.split('|') ?? []) {
      const points = stroke.split(' ').map((pair): Point => {
        const [x = 0, y = 0] = pair.split(',').map(Number);
        return [left + x, middleY - HEIGHT / 2 + y];
      });
      raster.stroke(points, 1.3, colour);
    }
  }
}
