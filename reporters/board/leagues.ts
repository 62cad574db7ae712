import type { AgentKind } from '../../store/schema.ts';

/** Projects are ranked only within a league, and under the same hazard. In the order that reports show them. */
export const LEAGUES: { title: string; kinds: AgentKind[] }[] = [
  { title: 'Models and agents', kinds: ['model', 'agent'] },
  { title: 'Human', kinds: ['human'] },
  { title: 'Scripted agents (not models)', kinds: ['scripted'] },
];
