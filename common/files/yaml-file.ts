import { isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { messageOf } from '../errors.ts';
import { DataFile, faultIn, type Path } from './data-file.ts';
import { plainName } from './fields.ts';

const MAX_ALIASES = 100;

export function parseYaml(text: string, file: string): DataFile {
  const lineCounter = new LineCounter();
  // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
  const spaced = text.replace(/^[ \u00a0-]*\w+:[ \u00a0]?/gm, (key) => key.replaceAll('\u00a0', ' '));
  // OpenBrowser's own cases repeat keys; the last wins.
  const document = parseDocument(spaced, { lineCounter, uniqueKeys: false, merge: true, prettyErrors: false });
  const lineOf = (path: Path): number => lineCounter.linePos(offsetOf(document.contents, path)).line;

  const [syntaxError] = document.errors;
  if (syntaxError) throw faultIn(file, lineCounter.linePos(syntaxError.pos[0]).line, `${syntaxError.message}.`);
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    throw faultIn(file, lineOf([]), `${messageOf(error)}.`);
  }
  return new DataFile(file, value, lineOf);
}

/** Where a field starts; for one that is missing, where its parent does. */
function offsetOf(node: Node | null, [key, ...rest]: Path): number {
  const pair =
    isMap(node) && key !== undefined
      ? node.items.findLast((item) => isScalar(item.key) && plainName(String(item.key.value)) === plainName(key))
      : undefined;
  if (pair && rest.length === 0 && isNode(pair.key)) return pair.key.range?.[0] ?? 0;
  const child = isSeq(node) ? node.items[Number(key)] : pair?.value;
  return isNode(child) ? offsetOf(child, rest) : (node?.range?.[0] ?? 0);
}
