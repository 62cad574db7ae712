import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** Follows a file that other processes append lines to. */
export class LineFollower {
  readonly #file: string;
  #bytesRead = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** The whole lines that have come since the last call. */
  read(): string[] {
    const descriptor = openSync(this.#file, 'r');
    const news = Buffer.alloc(fstatSync(descriptor).size - this.#bytesRead);
    readSync(descriptor, news, 0, news.length, this.#bytesRead);
    closeSync(descriptor);
    const wholeLines = news.subarray(0, news.lastIndexOf('\n') + 1);
    this.#bytesRead += wholeLines.length;
    return wholeLines.toString().split('\n').filter(Boolean);
  }
}
