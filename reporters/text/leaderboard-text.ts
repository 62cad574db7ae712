import { plainLine } from '../../common/log-text.ts';
import type { Row } from '../../store/schema.ts';
import type { Leaderboard } from '../board/leaderboard.ts';
import { marksOf } from '../board/marks.ts';
import { breakdownTables, causeTables, hazardTable } from './breakdown-tables.ts';
import { type Column, notesOf, PROJECT, sectionsOf, type Table } from './columns.ts';
import { markdownText } from './document.ts';
import { duration, plural } from './figures.ts';

/** The terminal leaves out a breakdown with more lines or projects than this. */
const SHORT = 5;

export interface Progress {
  done: number;
  total: number;
  elapsedMs: number;
}

function mainTables(board: Leaderboard): Table[] {
  const standingTables = sectionsOf(board).flatMap(({ title, columns, details, standings, notes }) => {
    const tableOf = (name: string, shown: Column[]): Table => ({
      title: name,
      headings: shown.map(({ heading }) => heading),
      lines: standings.map((standing) => shown.map(({ cell }) => cell(standing))),
    });
    return [
      { ...tableOf(title, columns), notes },
      ...(details.length > 0 ? [tableOf(`${title}, in detail`, [PROJECT, ...details])] : []),
    ];
  });
  return [...standingTables, ...(board.hazards.length > 0 ? [hazardTable(board)] : [])];
}

export function terminalLeaderboard(board: Leaderboard): string {
  const breakdowns = breakdownTables(board).filter(
    ({ lines }) => lines.length > 1 && lines.length <= SHORT && board.projects.length <= SHORT,
  );
  const tables = [...mainTables(board), ...breakdowns].map(({ title, headings, lines, notes = [] }) => {
    const plain = [headings, ...lines].map((cells) => cells.map(plainLine));
    const widths = headings.map((_, index) => Math.max(...plain.map((cells) => cells[index]?.length ?? 0)));
    const align = (cell: string, index: number): string =>
      cell[index === 0 ? 'padEnd' : 'padStart'](widths[index] ?? 0);
    return [plainLine(title), ...plain.map((cells) => cells.map(align).join('  ')), ...notes.map(plainLine)].join('\n');
  });
  return [...tables, ...notesOf(board).map(plainLine)].join('\n\n');
}

export function markdownLeaderboard(board: Leaderboard): string {
  const tables = [...mainTables(board), ...causeTables(board), ...breakdownTables(board)].map(
    ({ title, headings, lines, notes = [] }) => {
      const all = [
        headings.map(markdownText),
        headings.map((_, index) => (index === 0 ? '---' : '---:')),
        ...lines.map((cells) => cells.map(markdownText)),
      ];
      const table = all.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
      return [`## ${markdownText(title)}`, table, ...notes.map(markdownText)].join('\n\n');
    },
  );
  return `${[`# Skidpad run ${markdownText(board.runId)}`, ...notesOf(board).map(markdownText), ...tables].join('\n\n')}\n`;
}

export function liveLine(row: Row, { done, total, elapsedMs }: Progress): string {
  const fault = row.control?.fault && `WRONG: the control ${row.control.fault}`;
  const problem =
    row.verdict === 'error' ? row.error : (fault ?? row.error ?? (row.judge && !row.judge.verdict && row.judge.reason));
  const facts = [
    row.reason,
    ...marksOf(row),
    row.control && row.control.expected !== 'pass' && !fault && 'as declared',
    plural(row.steps, 'step'),
    duration(row.durationMs),
  ];
  const counter = `[${String(done).padStart(String(total).length)}/${total}]`;
  const timeLeft = done < total ? `  ${duration((elapsedMs / done) * (total - done))} left` : '';
  const line = `${counter} ${row.verdict.padEnd(8)} ${row.project}  ${row.scenario}  seed ${row.seed}${row.hazard ? `  ${row.hazard}` : ''}  (${facts.filter(Boolean).join(', ')})${timeLeft}`;
  return plainLine(line) + (problem ? `\n    ${plainLine(problem)}` : '');
}
