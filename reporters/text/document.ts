import { plainLine } from '../../common/log-text.ts';

/** A report as plain text in blocks, which become text for a terminal or Markdown, escaped in this one place. */
export type Block = string | { heading: string; level: 1 | 2 | 3 } | { list: string[] } | Table;

interface Table {
  /** The first holds the headings. */
  lines: string[][];
  /** How many columns, from the left, hold words and not figures. */
  wordColumns: number;
}

export function terminalDocument(blocks: Block[]): string {
  const render = (block: Block): string => {
    if (typeof block === 'string') return plainLine(block);
    if ('heading' in block) return plainLine(block.heading);
    if ('list' in block)
      return block.list.map((line) => /^ */.exec(line)?.[0] + plainLine(line.trimStart())).join('\n');
    const lines = block.lines.map((cells) => cells.map(plainLine));
    const widths = lines[0]?.map((_, at) => lines.reduce((most, cells) => Math.max(most, cells[at]?.length ?? 0), 0));
    const align = (cell: string, at: number): string =>
      cell[at < block.wordColumns ? 'padEnd' : 'padStart'](widths?.[at] ?? 0);
    return lines.map((cells) => `  ${cells.map(align).join('  ')}`.trimEnd()).join('\n');
  };
  return blocks.map(render).join('\n\n');
}

export function markdownDocument(blocks: Block[]): string {
  const render = (block: Block): string => {
    if (typeof block === 'string') return markdownText(block);
    if ('heading' in block) return `${'#'.repeat(block.level)} ${markdownText(block.heading)}`;
    if ('list' in block) return block.list.map((line) => `- ${markdownText(line)}`).join('\n');
    const [headings = [], ...body] = block.lines.map((cells) => cells.map(markdownText));
    const rule = headings.map((_, at) => (at < block.wordColumns ? '---' : '---:'));
    return [headings, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  };
  return `${blocks.map(render).join('\n\n')}\n`;
}

/** GitHub also makes a link of "www." and of "://", and a formula of what lies between two dollar signs. */
export function markdownText(text: string): string {
  return plainLine(text).replace(/[\\`*_[\]|~]|[<>&]|:(?=\/\/)|(?<=www)\.|\$(?=.*\$)/gi, (character) => {
    return { '<': '&lt;', '>': '&gt;', '&': '&amp;' }[character] ?? `\\${character}`;
  });
}

/** The first few of a list that may be long. */
export function someOf(names: string[], most = 5): string {
  const unique = [...new Set(names)];
  return unique.slice(0, most).join(', ') + (unique.length > most ? ` and ${unique.length - most} more` : '');
}

export function signed(value: number, format: (size: number) => string): string {
  const size = format(Math.abs(value));
  return /[1-9]/.test(size) ? `${value < 0 ? '-' : '+'}${size}` : size;
}

/** A share in percentage points. */
export function points(share: number): string {
  return (share * 100).toFixed(1);
}

export function pText(pValue: number): string {
  return pValue < 0.001 ? 'p < 0.001' : `p = ${pValue.toFixed(3)}`;
}
