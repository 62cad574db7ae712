import type { CSSProperties, ReactNode } from 'react';
import type { Slice } from '../../board/breakdowns.ts';
import type { Standing } from '../../board/standing.ts';
import { reasonCounts, SLICINGS, type Slicing, slicesBy } from '../../text/breakdown-tables.ts';
import { nameOf } from '../../text/columns.ts';
import { percent, UNKNOWN } from '../../text/figures.ts';
import { Headings, inOrder, Section } from './parts.tsx';
import { hrefOf } from './route.ts';

/** Up to this many projects, two tables fit side by side. */
const NARROW = 4;

interface Tile {
  text: string;
  aside: string;
  /** How strongly it is tinted, from 0 to 1. */
  heat: number;
  title?: string;
}

interface HeatProps {
  title: string;
  heading: string;
  /** The matrix's filter that a line stands for. */
  filter: string;
  standings: Standing[];
  lines: [string, (Tile | undefined)[]][];
}

export function Breakdowns({ standings }: { standings: Standing[] }): ReactNode {
  const rates = (slicing: Slicing): HeatProps => ({
    title: `Pass rate by ${slicing.heading.toLowerCase()}`,
    heading: slicing.heading,
    filter: slicing.key === 'bySite' ? 'site' : 'tag',
    standings,
    lines: slicesBy(slicing, standings).map(([name, slices]) => [name, slices.map((one) => one && rateTile(one))]),
  });
  const reasons: HeatProps = {
    title: 'Trials by failure reason',
    heading: 'Reason',
    filter: 'reason',
    standings,
    lines: reasonCounts(standings).map(([reason, counts]) => [
      reason,
      counts.map((count, index) => {
        const heat = count / (standings[index]?.trials ?? 1);
        return count === 0 ? undefined : { text: String(count), aside: percent(heat), heat };
      }),
    ]),
  };
  return (
    <div className={standings.length <= NARROW ? 'flow' : undefined}>
      {[reasons, ...SLICINGS.map(rates)].map(
        (table) => table.lines.length > 0 && <Heat key={table.title} {...table} />,
      )}
    </div>
  );
}

function rateTile({ passRate, pass, graded, interval }: Slice): Tile {
  return {
    text: percent(passRate),
    aside: `${pass}/${graded}`,
    heat: passRate ?? 0,
    title: interval ? `95% interval: ${percent(interval.low)} to ${percent(interval.high)}` : undefined,
  };
}

function Heat({ title, heading, filter, standings, lines }: HeatProps): ReactNode {
  const names = standings.map((standing) => (
    <span key={nameOf(standing)}>
      {nameOf({ ...standing, board: undefined })}
      {standing.board && <small>@{standing.board}</small>}
      {standing.kind === 'scripted' && <small>scripted</small>}
    </span>
  ));
  const hazard = standings.every((standing) => standing.hazard === null) ? 'clean' : '';
  return (
    <Section title={title}>
      <div className="card">
        <table className={`heat ${filter}`}>
          <Headings names={[heading, ...names]} />
          <tbody>
            {lines.map(([name, tiles]) => (
              <tr key={name}>
                <th scope="row">
                  <a href={hrefOf('matrix', { [filter]: name, hazard })}>{name}</a>
                </th>
                {inOrder(tiles, (tile, place) => (
                  <td key={place} title={tile?.title} style={{ '--heat': tile?.heat ?? 0 } as CSSProperties}>
                    {tile ? <b>{tile.text}</b> : UNKNOWN} <span>{tile?.aside}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
