import type { Row } from '../../store/schema.ts';
import type { PairedCluster } from './statistics.ts';

/** Trials of A and B that met the same world: scenario, seed, repeat and hazard. Ungraded ones are left out. */
export function pairRows(a: Row[], b: Row[]): [Row, Row][] {
  const isGraded = ({ verdict }: Row): boolean => verdict !== 'ungraded';
  const keyOf = ({ scenario, seed, repeat, hazard }: Row): string => JSON.stringify([scenario, seed, repeat, hazard]);
  const partners = new Map(b.filter(isGraded).map((row) => [keyOf(row), row]));
  return a.filter(isGraded).flatMap((row): [Row, Row][] => {
    const partner = partners.get(keyOf(row));
    return partner ? [[row, partner]] : [];
  });
}

export function clustersOf(pairs: [Row, Row][]): PairedCluster[] {
  const clusters = new Map<string, PairedCluster>();
  for (const [a, b] of pairs) {
    const cluster = clusters.get(a.scenario) ?? { a: 0, b: 0, pairs: 0 };
    cluster.a += Number(a.verdict === 'pass');
    cluster.b += Number(b.verdict === 'pass');
    cluster.pairs++;
    clusters.set(a.scenario, cluster);
  }
  return [...clusters.values()];
}
