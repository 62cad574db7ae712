import type { Socket } from 'node:net';
import { jsonOf } from '../../../common/json.ts';

/** A connection that carries one JSON value to a line. */
export class Line {
  readonly #socket: Socket;
  readonly #chunks: AsyncIterator<string>;
  #unread = '';

  constructor(socket: Socket) {
    // A connection that breaks is one that has ended, which `read` tells.
    this.#socket = socket.setEncoding('utf8').on('error', () => undefined);
    this.#chunks = socket[Symbol.asyncIterator]();
  }

  /** Undefined once the other side has gone, or has sent what is too long or no JSON. */
  async read(maxCharacters = Number.POSITIVE_INFINITY): Promise<unknown> {
    while (!this.#unread.includes('\n')) {
      if (this.#unread.length > maxCharacters) return undefined;
      const chunk = await this.#chunks.next().catch(() => undefined);
      if (!chunk || chunk.done) return undefined;
      this.#unread += chunk.value;
    }
    const [line = '', ...rest] = this.#unread.split('\n');
    this.#unread = rest.join('\n');
    return jsonOf(line);
  }

  write(message: object): void {
    this.#socket.write(`${JSON.stringify(message)}\n`);
  }

  close(): void {
    this.#socket.destroySoon();
  }
}
