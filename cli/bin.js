#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { HOST_VARIABLE } from './play/games.js';

if (process.argv[2] === 'play' && !process.env[HOST_VARIABLE]) {
  process.exitCode = await (await import('./play/client.js')).play(process.argv.slice(3));
} else {
  // The installed package has no source, and needs the loader only for a user's config.
  const source = new URL('main.ts', import.meta.url);
  if (existsSync(source)) (await import('tsx/esm/api')).register();
  await import(existsSync(source) ? source.href : new URL('../dist/cli/main.js', import.meta.url).href);
}
