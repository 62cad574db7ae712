import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import * as sites from '../sites/index.ts';
import { SiteHost } from '../sites/kit/site-host.ts';

/** Each site's state on seeds 0 and 7 as release c334525 made it, which users' own scenarios may rely on. */
const released = JSON.parse(brotliDecompressSync(readFileSync(new URL('stored/worlds.json.br', import.meta.url))));

/** The paths at which `now` lacks what `then` had. New fields, and new items at the end of a list, are allowed. */
function lost(then, now, path) {
  if (typeof then !== 'object' || then === null || typeof now !== 'object' || now === null)
    return then === now ? [] : [`${path} was ${JSON.stringify(then)}, and is ${JSON.stringify(now)}`.slice(0, 200)];
  return Object.keys(then).flatMap((key) => lost(then[key], now[key], `${path}.${key}`));
}

for (const site of Object.values(sites).filter(({ id }) => id in released)) {
  test(`${site.id} keeps the records that were released`, () => {
    for (const [seed, then] of Object.entries(released[site.id])) {
      const { state } = new SiteHost(Number(seed)).open(site);
      expect(lost(then, state, `seed ${seed}`).slice(0, 5)).toEqual([]);
    }
  });
}
