// Compiles the package into dist/. It runs as the package is installed from git, so it needs nothing but Node and tsc.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
rmSync('dist', { recursive: true, force: true });
const { status } = spawnSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

for (const folder of ['cli', 'reporters', 'sites', 'specs']) {
  const filter = (/** @type {string} */ path) => statSync(path).isDirectory() || /\.(css|json|ini|py)$/.test(path);
  cpSync(folder, join('dist', folder), { recursive: true, filter });
}
