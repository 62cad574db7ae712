import { CST, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, type Node, Parser, parseDocument } from 'yaml';
import { faultIn, messageOf } from '../errors.ts';
import { plainName } from '../spelling.ts';
import { DataFile, type ListLimit, type Path } from './data-file.ts';

const MAX_ALIASES = 100;

export function parseYaml(text: string, file: string, limit?: ListLimit): DataFile {
  if (text.trim() === '') throw faultIn(file, 1, 'the file is empty.');
  const lineCounter = new LineCounter();
  // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
  const spaced = text.replace(/^[ \u00a0-]*\w+:[ \u00a0]?/gm, (key) => key.replaceAll('\u00a0', ' '));
  // OpenBrowser's own cases repeat keys; the last wins.
  const options = { lineCounter, uniqueKeys: false, merge: true, prettyErrors: false };
  const document = parseDocument(limit ? shortened(spaced, limit) : spaced, options);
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

/** The text, closed where the list has as many entries as are wanted. */
function shortened(text: string, limit: ListLimit): string {
  if (text.length < 2 * limit.entries) return text;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    const offset = parser.offset;
    Array.from(parser.next(lexeme));
    const [, top, inner] = parser.stack;
    const key = CST.isCollection(top) && !isList(top) && CST.resolveAsScalar(top.items.at(-1)?.key)?.value;
    const list = key && limit.key.test(key) ? inner : top;
    if (!isList(list) || list.items.length <= limit.entries) continue;
    const closing = [list, ...(list === top ? [] : [top])].map((open) =>
      open?.type === 'flow-collection' ? { '[': ']', '{': '}' }[open.start.source] : '',
    );
    return text.slice(0, offset) + closing.join('');
  }
  return text;
}

function isList(token: CST.Token | undefined): token is CST.BlockSequence | CST.FlowCollection {
  return token?.type === 'block-seq' || (token?.type === 'flow-collection' && token.start.source === '[');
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
