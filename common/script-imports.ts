import { dirname, resolve } from 'node:path';

const LOCAL_IMPORT = /(?:\bfrom|\bimport|\brequire)\s*\(?\s*['"`](\.[^'"`\n]*)['"`]/g;
const ENDINGS = ['', '.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.json', '/index.ts', '/index.js'];

/** For each local import in a script, the places where its file may be, the likeliest first. */
export function scriptImportsIn(text: string, file: string): string[][] {
  return [...text.matchAll(LOCAL_IMPORT)].map(([, name = '']) => {
    const path = resolve(dirname(file), name);
    // A project may leave the ending out, or write .js for .ts.
    return [...ENDINGS.map((ending) => path + ending), path.replace(/js(x?)$/, 'ts$1')];
  });
}
