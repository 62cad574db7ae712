import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Inside the repository, where a spec finds its packages. */
export const COPIES = fileURLToPath(new URL('copies', import.meta.url));
export const COPIES_VARIABLE = 'SKIDPAD_INTERNAL_BENCH_COPIES';

const SPECS = fileURLToPath(new URL('../specs', import.meta.url));

/**
 * Runs `work` on a suite in which each of these scenarios stands so many times. `--repeat-each` would not do: it starts
 * new workers for each repeat, which costs time and hides what a worker leaks.
 */
export async function withCopies<T>(
  scenarios: string[],
  times: number,
  work: (env: Record<string, string>) => Promise<T>,
): Promise<T> {
  rmSync(COPIES, { recursive: true, force: true });
  for (const scenario of scenarios) {
    const [original, copy] = [join(SPECS, `${scenario}.spec.ts`), join(COPIES, `${scenario}.spec.ts`)];
    const source = readFileSync(original, 'utf8')
      .replace(/(?<=from ')\.[^']+/g, (path) =>
        relative(dirname(copy), resolve(dirname(original), path)).replaceAll('\\', '/'),
      )
      .replace(/^test\(/m, `testCopies('${scenario}', ${times}, `);
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, `import { testCopies } from '../../test-copies.ts';\n${source}`);
  }
  try {
    return await work({ [COPIES_VARIABLE]: '1' });
  } finally {
    rmSync(COPIES, { recursive: true, force: true });
  }
}
