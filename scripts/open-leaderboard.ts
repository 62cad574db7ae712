import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import open from 'open';
import { loadDotEnv } from '../store/dot-env.ts';
import { readSettings } from '../store/settings.ts';

loadDotEnv();
const { out } = readSettings();
const [latest] = (existsSync(out) ? readdirSync(out) : [])
  .map((run) => resolve(join(out, run, 'report', 'index.html')))
  .filter((page) => existsSync(page))
  .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);

if (latest) {
  console.log(latest);
  await open(latest);
} else {
  console.error(`There is no run in ${out} yet. Start one with "npm start".`);
  process.exitCode = 1;
}
