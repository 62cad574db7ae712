import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** A folder may import only those before it. */
export const LAYOUT = [
  ...['common', 'store', 'sites'],
  ...['browser', 'grading', 'agents', 'trial', 'episodes', 'families', 'formats'].map((part) => `engine/${part}`),
  ...['fixtures', 'specs', 'reporters', 'cli'],
];

const IMPORT = /(?:^(?:import|export)( type)?(?:[^;']*? from)? |\bimport\()'([^']+)'/gm;

export const sourcesIn = (root, folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file));

/** Each import in a file: `to` is a path from the root, or else a package's name. */
export function importsOf(from, source) {
  return [...source.matchAll(IMPORT)].map(([statement, type, path]) => ({
    from,
    to: path.startsWith('.') ? posix.join(posix.dirname(from), path) : path,
    isOwn: path.startsWith('.'),
    typesOnly: Boolean(type),
    statement,
  }));
}

export const importsIn = (root, folder) =>
  sourcesIn(root, folder).flatMap((file) => importsOf(file, readFileSync(join(root, file), 'utf8')));

export function againstTheOrder(imports) {
  const placeOf = (file) => LAYOUT.findIndex((folder) => file.startsWith(`${folder}/`));
  return imports
    .filter(({ from, to, isOwn }) => isOwn && (placeOf(to) < 0 || placeOf(to) > placeOf(from)))
    .map(({ from, to }) => `${from} → ${to}`);
}

/** The imports that close a circle among the nodes that `nodeOf` makes of files. */
export function circles(imports, nodeOf) {
  const edges = new Map();
  for (const { from, to } of imports.filter(({ isOwn }) => isOwn)) {
    const [source, target] = [nodeOf(from, to), nodeOf(to, from)];
    if (source !== target) edges.set(source, (edges.get(source) ?? new Map()).set(target, `${from} → ${to}`));
  }
  const [found, visited] = [[], new Set()];
  const visit = (node, path) => {
    const start = path.findIndex((step) => step.node === node);
    if (start >= 0) found.push(path.slice(start).map(({ by }) => by));
    if (start >= 0 || visited.has(node)) return;
    visited.add(node);
    for (const [target, by] of edges.get(node) ?? []) visit(target, [...path, { node, by }]);
  };
  for (const node of edges.keys()) visit(node, []);
  return found.map((circle) => circle.join(', '));
}

export const asFile = (file) => file;
/** A folder's own files, without those of its subfolders. */
export const asFolder = (file) => posix.dirname(file);
/** A file, or the whole folder that holds it, at the depth where its path parts from the other's. */
export function asSibling(file, other) {
  const [parts, others] = [file.split('/'), other.split('/')];
  return parts.slice(0, parts.findIndex((part, depth) => part !== others[depth]) + 1).join('/');
}
