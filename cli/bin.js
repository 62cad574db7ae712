#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { register } from 'tsx/esm/api';

// The installed package has no source, and needs the loader only for a user's config.
const source = new URL('main.ts', import.meta.url);
if (existsSync(source)) register();
await import(existsSync(source) ? source.href : new URL('../dist/cli/main.js', import.meta.url).href);
