import { crc32, deflateSync } from 'node:zlib';
import { clamp } from './common/numbers.ts';

export type Point = readonly [x: number, y: number];

export const PNG_HEADERS = { 'content-type': 'image/png', 'cache-control': 'no-store' };

const PNG_SIGNATURE = Buffer.from([137, 80, 78, 71, 13, 10, 26, 10]);
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];

/** A transparent picture that the server draws, for what must reach the browser as pixels alone. An SVG is text. */
export class Raster {
  readonly #width: number;
  readonly #height: number;
  readonly #scale: number;
  /** As PNG has them: each row is a filter byte, then four bytes a pixel. */
  readonly #rows: Buffer;

  /** Sizes and points are in CSS pixels; `scale` is the device's pixels to each. */
  constructor(width: number, height: number, scale = 1) {
    this.#width = Math.round(width * scale);
    this.#height = Math.round(height * scale);
    this.#scale = scale;
    this.#rows = Buffer.alloc((1 + this.#width * 4) * this.#height);
  }

  /** A smooth line with round ends, in a colour such as `#b4532f`. One point gives a disc, and two give a pill. */
  stroke(points: readonly Point[], thickness: number, colour: string): void {
    const path = points.map(([x, y]): Point => [x * this.#scale, y * this.#scale]);
    const radius = (thickness * this.#scale) / 2;
    const channels = Buffer.from(colour.slice(1), 'hex');
    const span = (axis: 0 | 1, size: number): Point => {
      const values = path.map((point) => point[axis]);
      return [Math.max(0, Math.floor(Math.min(...values) - radius)), Math.min(size, Math.max(...values) + radius + 1)];
    };
    const [[left, right], [top, bottom]] = [span(0, this.#width), span(1, this.#height)];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cover = clamp(radius + 0.5 - distanceToPath([x + 0.5, y + 0.5], path), 0, 1);
        if (cover > 0) this.#blend(y * (1 + this.#width * 4) + 1 + x * 4, channels, cover);
      }
    }
  }

  png(): Uint8Array<ArrayBuffer> {
    const header = Buffer.concat([uint32(this.#width), uint32(this.#height), Buffer.from(EIGHT_BIT_RGBA)]);
    const pixels = deflateSync(this.#rows, { level: 1 });
    const chunks = [chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))];
    return new Uint8Array(Buffer.concat([PNG_SIGNATURE, ...chunks]));
  }

  #blend(offset: number, channels: Buffer, cover: number): void {
    const rows = this.#rows;
    const below = (rows.readUInt8(offset + 3) / 255) * (1 - cover);
    for (let index = 0; index < 3; index++) {
      const mixed = channels.readUInt8(index) * cover + rows.readUInt8(offset + index) * below;
      rows[offset + index] = Math.round(mixed / (cover + below));
    }
    rows[offset + 3] = Math.round((cover + below) * 255);
  }
}

function distanceToPath([x, y]: Point, path: readonly Point[]): number {
  return path.reduce((least, [fromX, fromY], index) => {
    const [toX, toY] = path[index + 1] ?? [fromX, fromY];
    const [dx, dy] = [toX - fromX, toY - fromY];
    const along = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    return Math.min(least, Math.hypot(x - fromX - along * dx, y - fromY - along * dy));
  }, Number.POSITIVE_INFINITY);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
