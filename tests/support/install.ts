import { exec } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from './run.ts';

export async function sh(command, cwd) {
  // The variables of the npm that runs these tests would point the inner one at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local_prefix)/.test(name)),
  );
  return (await promisify(exec)(command, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

export async function packed(folder) {
  mkdirSync(folder);
  return join(folder, (await sh(`npm pack --silent --pack-destination "${folder}"`, ROOT)).trim().split('\n').at(-1));
}
