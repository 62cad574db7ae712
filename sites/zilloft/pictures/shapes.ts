export const rect = (x: number, y: number, width: number, height: number, fill: string, radius = 0): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

export const circle = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;

export const stroke = (path: string, color: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round"/>`;

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const pane = (x: number, y: number, width: number, height: number): string =>
  rect(x - 3, y - 3, width + 6, height + 6, '#fffdf8') +
  rect(x, y, width, height, '#9fc2d1') +
  shape(`M${x} ${y}h${width * 0.7}L${x} ${y + height * 0.8}z`, '#c2dbe4') +
  stroke(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, '#fffdf8', 2);
