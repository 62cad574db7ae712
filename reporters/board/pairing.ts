import type { Row } from '../../store/schema.ts';
import type { PairedCluster } from './statistics.ts';

export function worldKey({ scenario, seed, repeat, hazard }: Row): string {
  return JSON.stringify([scenario, seed, repeat, hazard]);
}

/** Trials of A and B that met the same world: scenario, seed, repeat and hazard. Ungraded ones are left out. */
export function pairRows(a: Row[], b: Row[]): [Row, Row][] {
  const isGraded = ({ verdict }: Row): boolean => verdict !== 'ungraded';
  const partners = new Map(b.filter(isGraded).map((row) => [worldKey(row), row]));
  return a.filter(isGraded).flatMap((row): [Row, Row][] => {
    const partner = partners.get(worldKey(row));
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
