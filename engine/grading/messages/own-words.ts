import { tidy, withoutAccents } from '../answers/wording.ts';

const QUOTE_HEADING = /^(on .{1,200} wrote:|-* ?(original|forwarded|begin forwarded) message:? ?-*)$/i;
const QUOTED_INLINE = /\byou (wrote|said|asked|offered|suggested)[:,]? "[^"]*"/gi;

/** A message without the earlier mail that it quotes, and with one character for each look. It keeps its lines. */
export function ownWords(message: string): string {
  const lines = message
    .replace(/—/g, ' - ')
    .replace(/&/g, ' and ')
    .split(/\r\n?|\n/)
    .map((line) => withoutAccents(tidy(line)))
    .filter(Boolean);
  // Where the quoted lines are marked, the writer may go on below them.
  const quoteAt = lines.findIndex((line, index) => QUOTE_HEADING.test(line) && !lines[index + 1]?.startsWith('>'));
  return lines
    .slice(0, quoteAt < 0 ? undefined : quoteAt)
    .filter((line) => !line.startsWith('>') && !QUOTE_HEADING.test(line))
    .join('\n')
    .replace(QUOTED_INLINE, '');
}
