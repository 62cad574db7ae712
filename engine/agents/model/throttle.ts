import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Endpoint } from './endpoint.ts';

/**
 * How long a model is to be left alone, by all the processes that share a folder. Each hold is an empty file named for
 * the time at which it ends, so that none is ever read half written, and the latest wins without a lock.
 */
export class Throttle {
  readonly #folder: string;

  constructor(sharedFolder: string, { baseUrl, model }: Pick<Endpoint, 'baseUrl' | 'model'>) {
    this.#folder = join(sharedFolder, createHash('sha256').update(`${baseUrl} ${model}`).digest('hex').slice(0, 16));
    mkdirSync(this.#folder, { recursive: true });
  }

  hold(durationMs: number): void {
    const now = Date.now();
    for (const end of this.#ends()) if (end < now) rmSync(join(this.#folder, String(end)), { force: true });
    writeFileSync(join(this.#folder, String(Math.ceil(now + durationMs))), '');
  }

  get remainingMs(): number {
    return Math.max(0, Math.max(...this.#ends()) - Date.now());
  }

  #ends(): number[] {
    return readdirSync(this.#folder).map(Number).filter(Number.isFinite);
  }
}
