import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const HERE = fileURLToPath(import.meta.url);

/** Whether this is Skidpad's own checkout, and not the compiled package. */
export const RUNS_FROM_SOURCE = extname(HERE) === '.ts';

/** The path of one of Skidpad's modules, such as `reporters/reporter`, as source or as compiled. */
export function ownModule(name: string): string {
  return join(dirname(HERE), '..', name + extname(HERE));
}

/** The path of a file that the package ships as it is, such as `python/skidpad`. */
export function ownFile(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('skidpad/package.json')), name);
}
