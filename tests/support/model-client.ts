import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ModelClient } from '../../engine/agents/model/client.ts';
import { DEFAULT_MODEL_OPTIONS } from '../../engine/agents/model/options.ts';
import { scratchFolder } from '../../store/scratch.ts';

/** A client of the endpoint at `baseUrl`. It notes each wait in `waits`, and takes none. */
export function clientOf(baseUrl, { endpoint = {}, options = {}, onWait = () => {}, ...rest } = {}) {
  const [waits, spent] = [[], []];
  const connection = {
    endpoint: { baseUrl, model: 'stand-in', seller: 'local', ...endpoint },
    options: { ...DEFAULT_MODEL_OPTIONS, api: 'chat', ...options },
    proxy: {},
    throttleFolder: scratchFolder('throttles'),
    variables: { key: 'THE_KEY', baseUrl: 'THE_URL', model: 'THE_MODEL' },
    ...rest,
  };
  const client = new ModelClient(connection, {
    signal: new AbortController().signal,
    addUsage: (call) => spent.push(call),
    async waitOffTheClock(durationMs) {
      waits.push(durationMs);
      onWait();
      // As if the time had passed.
      for (const hold of readdirSync(connection.throttleFolder, { recursive: true }))
        if (/[\\/]\d+$/.test(hold)) rmSync(join(connection.throttleFolder, hold));
    },
  });
  const ask = (api = 'chat') => client.ask(api, { messages: [], max_tokens: 1 }, (reply) => reply);
  return { client, connection, ask, waits, spent };
}
