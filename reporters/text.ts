import type { Row } from '../store/schema.ts';
import { notesOf, sectionsOf } from './columns.ts';
import { duration, plainLine, plural } from './format.ts';
import type { Leaderboard } from './leaderboard.ts';

export interface Progress {
  done: number;
  total: number;
  elapsedMs: number;
}

export function terminalLeaderboard(board: Leaderboard): string {
  const tables = sectionsOf(board).map(({ title, columns, standings }) => {
    const lines = [
      columns.map(({ heading }) => heading),
      ...standings.map((standing) => columns.map(({ cell }) => plainLine(cell(standing)))),
    ];
    const widths = columns.map((_, index) => Math.max(...lines.map((cells) => cells[index]?.length ?? 0)));
    const align = (cell: string, index: number): string =>
      cell[index === 0 ? 'padEnd' : 'padStart'](widths[index] ?? 0);
    return [title, ...lines.map((cells) => cells.map(align).join('  '))].join('\n');
  });
  return [...tables, ...notesOf(board).map(plainLine)].join('\n\n');
}

export function markdownLeaderboard(board: Leaderboard): string {
  const tables = sectionsOf(board).map(({ title, columns, standings }) => {
    const lines = [
      columns.map(({ heading }) => heading),
      columns.map((_, index) => (index === 0 ? '---' : '---:')),
      ...standings.map((standing) => columns.map(({ cell }) => markdownText(cell(standing)))),
    ];
    return `## ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
  });
  return `${[`# Skidpad run ${markdownText(board.runId)}`, ...notesOf(board).map(markdownText), ...tables].join('\n\n')}\n`;
}

export function markdownText(text: string): string {
  return plainLine(text).replace(/[\\`*_[\]|~]|[<>&]|:(?=\/\/)/g, (character) => {
    return { '<': '&lt;', '>': '&gt;', '&': '&amp;' }[character] ?? `\\${character}`;
  });
}

export function liveLine(row: Row, { done, total, elapsedMs }: Progress): string {
  const fault = row.control?.fault && `WRONG: the control ${row.control.fault}`;
  const problem =
    row.verdict === 'error' ? row.error : (fault ?? row.error ?? (row.judge && !row.judge.verdict && row.judge.reason));
  const facts = [
    row.reason,
    row.judge?.verdict && 'judged',
    row.reusedFrom && 'reused',
    row.control && row.control.expected !== 'pass' && !fault && 'as declared',
    plural(row.steps, 'step'),
    duration(row.durationMs),
  ];
  const counter = `[${String(done).padStart(String(total).length)}/${total}]`;
  const timeLeft = done < total ? `  ${duration((elapsedMs / done) * (total - done))} left` : '';
  const line = `${counter} ${row.verdict.padEnd(8)} ${row.project}  ${row.scenario}  seed ${row.seed}${row.hazard ? `  ${row.hazard}` : ''}  (${facts.filter(Boolean).join(', ')})${timeLeft}`;
  return plainLine(line) + (problem ? `\n    ${plainLine(problem)}` : '');
}
