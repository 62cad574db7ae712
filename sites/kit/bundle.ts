import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashFolder } from './folder-hash.ts';
import type { Site } from './site.ts';

export interface Bundle {
  js: string;
  css: string;
}

const KIT = dirname(fileURLToPath(import.meta.url));
// In the node_modules that holds the bundler, wherever this package lies.
const CACHE = join(createRequire(import.meta.url).resolve('esbuild/package.json'), '../../.cache/skidpad');
const BUNDLED_PACKAGES = ['esbuild', 'react', 'react-dom', 'lucide-react', 'wouter', 'markdown-it'];
const bundles = new Map<string, Promise<Bundle>>();

export function siteFolder(site: Site): string {
  return dirname(fileURLToPath(site.moduleUrl));
}

/** The site's `ui/main` and `ui/style.css`, built once for each content. */
export function bundleOf(site: Site): Promise<Bundle> {
  return builtOnce(site.id, join(siteFolder(site), 'ui'), [join(KIT, 'ui/boot'), './main', './style.css']);
}

/** The script that hazards add to a page. */
export async function bundleOfWidgets(): Promise<string> {
  return (await builtOnce('widgets', join(KIT, 'ui/hazards'), ['./main'])).js;
}

/** These modules of a folder as one script and one sheet, built once for each content. */
export function builtOnce(id: string, uiFolder: string, imports: string[]): Promise<Bundle> {
  const bundle = bundles.get(uiFolder) ?? cachedBuild(id, uiFolder, imports);
  bundles.set(uiFolder, bundle);
  return bundle;
}

async function cachedBuild(id: string, uiFolder: string, imports: string[]): Promise<Bundle> {
  const versions = BUNDLED_PACKAGES.map(versionOf);
  const key = createHash('sha256').update([hashFolder(uiFolder), hashFolder(KIT), ...versions].join());
  const file = join(CACHE, `${id}-${key.digest('hex').slice(0, 16)}.json`);
  const cached = await readFile(file, 'utf8').catch(() => undefined);
  if (cached) return JSON.parse(cached) as Bundle;

  const bundle = await build(uiFolder, imports);
  // Workers race to fill the cache; a rename lets none of them read half a file.
  const draft = `${file}.${randomUUID()}`;
  // A cache that cannot be written costs only time.
  await mkdir(CACHE, { recursive: true })
    .then(() => writeFile(draft, JSON.stringify(bundle)))
    .then(() => rename(draft, file))
    .catch(() => undefined);
  return bundle;
}

/** Found by folder, since not every package exports its package.json. */
function versionOf(name: string): unknown {
  const load = createRequire(import.meta.url);
  const file = load.resolve
    .paths(name)
    ?.map((folder) => join(folder, name, 'package.json'))
    .find(existsSync);
  return file && load(file).version;
}

async function build(uiFolder: string, imports: string[]): Promise<Bundle> {
  const esbuild = await import('esbuild');
  const { outputFiles } = await esbuild.build({
    stdin: { contents: imports.map((path) => `import ${JSON.stringify(path)};`).join(''), resolveDir: uiFolder },
    outfile: 'app.js',
    bundle: true,
    write: false,
    minify: true,
    jsx: 'automatic',
    logLevel: 'silent',
  });
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  return { js: output('.js'), css: output('.css') };
}
