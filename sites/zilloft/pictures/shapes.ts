import { box, line, shape } from '../../kit/svg.ts';

export const pane = (x: number, y: number, width: number, height: number): string =>
  box(x - 3, y - 3, width + 6, height + 6, '#fffdf8') +
  box(x, y, width, height, '#9fc2d1') +
  shape(`M${x} ${y}h${width * 0.7}L${x} ${y + height * 0.8}z`, '#c2dbe4') +
  line(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, '#fffdf8', 2);
