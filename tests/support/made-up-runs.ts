import { harnessErrorRow } from '../../store/trial-id.ts';

export const row = (project, scenario, verdict, rest = {}) => ({
  ...harnessErrorRow({ project, scenario, seed: 0, repeat: 0, hazard: null }, { title: 'A title', tags: [] }, ''),
  verdict,
  score: verdict === 'pass' ? 1 : 0,
  reason: null,
  error: null,
  audited: true,
  steps: 4,
  durationMs: 1000,
  ...rest,
});

export const runOf = (rows, projects = [{ name: 'plus', kind: 'model', model: 'qwen' }]) => ({
  rows,
  manifest: {
    version: 1,
    runId: 'r',
    startedAt: '',
    gitCommit: null,
    versions: {},
    suiteVersion: 1,
    shards: null,
    projects,
    trials: rows,
  },
});

export const record = (stored, rest = {}) => ({
  ...{ row: stored, goal: '', steps: [], messages: [], observations: [], events: [], diff: [], blocked: [] },
  ...rest,
});

export const used = (input, rest = {}) => ({ input, output: 0, cached: 0, cacheCreation: 0, reasoning: 0, ...rest });

export const judgement = (verdict, reason) => ({
  ...{ criteria: 'Names the button.', stop: null, verdict, reason, extractedAnswer: null },
  ...{ blockedByDefence: false, model: 'a-judge', tokens: null, costUsd: null },
});

/** What GitHub's and Azure's runners obey. */
export const CI_COMMAND = /^[\s\u0085]*::|##(vso)?\[/im;
