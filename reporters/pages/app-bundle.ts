import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface AppBundle {
  /** Changes with the code, so that a browser never pairs an old script with new data. */
  hash: string;
  js: string;
  css: string;
}

const PAGES = dirname(fileURLToPath(import.meta.url));
const REPORTERS = dirname(PAGES);
const BUNDLED_PACKAGES = ['esbuild', 'react-dom', 'diff'];
const load = createRequire(import.meta.url);
// In the node_modules that holds the bundler, wherever this package lies.
const CACHE = join(load.resolve('esbuild/package.json'), '../../.cache/skidpad');

/** The pages' script and styles, built once for each content. */
export function appBundle(): AppBundle {
  const hash = sourceHash();
  const file = join(CACHE, `report-${hash}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as AppBundle;

  const { outputFiles } = (load('esbuild') as typeof import('esbuild')).buildSync({
    stdin: { contents: "import './main'; import './style.css';", resolveDir: join(PAGES, 'ui') },
    outfile: 'app.js',
    bundle: true,
    write: false,
    minify: true,
    jsx: 'automatic',
    logLevel: 'silent',
  });
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  const bundle = { hash, js: output('.js'), css: output('.css') };
  try {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(bundle));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // A read-only installation builds each time.
  }
  return bundle;
}

function sourceHash(): string {
  const hash = createHash('sha256');
  const sources = readdirSync(REPORTERS, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(tsx?|js|css)$/.test(name),
  );
  for (const name of sources.sort()) hash.update(name).update(readFileSync(join(REPORTERS, name)));
  for (const name of BUNDLED_PACKAGES) hash.update((load(`${name}/package.json`) as { version: string }).version);
  return hash.digest('hex').slice(0, 16);
}
