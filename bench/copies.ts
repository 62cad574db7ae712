import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Inside the repository, where a spec finds its packages. */
export const COPIES = fileURLToPath(new URL('copies', import.meta.url));
export const COPIES_VARIABLE = 'SKIDPAD_INTERNAL_BENCH_COPIES';

const SPECS = fileURLToPath(new URL('../specs', import.meta.url));

/**
 * Runs `work` on a suite of so many copies of these scenarios. `--repeat-each` would not do: it starts new workers for
 * each repeat, which costs time and hides what a worker leaks.
 */
export async function withCopies<T>(
  scenarios: string[],
  count: number,
  work: (env: Record<string, string>) => Promise<T>,
): Promise<T> {
  rmSync(COPIES, { recursive: true, force: true });
  for (let index = 0; index < count; index++) {
    const scenario = scenarios[index % scenarios.length];
    const original = join(SPECS, `${scenario}.spec.ts`);
    // Playwright runs files in the order of their paths; this one keeps the mix even.
    const copy = join(COPIES, String(index).padStart(5, '0'), `${scenario}--${index}.spec.ts`);
    const source = readFileSync(original, 'utf8').replace(/(?<=from ')\.[^']+/g, (path) =>
      relative(dirname(copy), resolve(dirname(original), path)).replaceAll('\\', '/'),
    );
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, source);
  }
  try {
    return await work({ [COPIES_VARIABLE]: '1' });
  } finally {
    rmSync(COPIES, { recursive: true, force: true });
  }
}
