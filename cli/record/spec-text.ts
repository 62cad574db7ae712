import type { Proposal } from './proposals.ts';
import { literal, type Secrets, stepsOf } from './source.ts';
import type { Gesture } from './ui/gesture.ts';

export interface Draft {
  /** The module that `test` comes from. */
  skidpad: string;
  imports: string[];
  /** What `trial.open` is given, as TypeScript. */
  subject: string;
  /** The one seed whose world the recording fits, if that matters. */
  seed: number | undefined;
  lock: string | undefined;
  goal: string;
  answer: string;
  gestures: Gesture[];
  secrets: Secrets;
  mayChange: Record<string, unknown>;
  checks: Proposal[];
}

export function specText({
  skidpad,
  imports,
  subject,
  seed,
  lock,
  goal,
  answer,
  gestures,
  secrets,
  mayChange,
  checks,
}: Draft): string {
  const steps = [...stepsOf(gestures, secrets), ...(answer ? [`await user.answer(${secrets.literal(answer)});`] : [])];
  const files = gestures.flatMap((gesture) => (gesture.kind === 'upload' ? gesture.files : []));
  const uses = (word: string): boolean => checks.some(({ body }) => body.includes(word));
  const hasSecrets = secrets.variables.size > 0;
  const difficulty =
    steps.length < 10 ? '@easy' : steps.length < 15 ? '@medium' : steps.length < 25 ? '@hard' : '@very-hard';
  const earning = checks.some(({ isProof }) => !isProof);
  const onlyIf = (applies: unknown, ...lines: string[]): string[] => (applies ? lines : []);

  return [
    `import { expect, ${subject.startsWith('defineApp') ? 'defineApp, ' : ''}test } from ${literal(skidpad)};`,
    ...imports,
    ...onlyIf(
      hasSecrets,
      '',
      'function secret(name: string): string {',
      '  const value = process.env[name];',
      "  if (!value) throw new Error(['Set', name, 'in the environment or in .env.'].join(' '));",
      '  return value;',
      '}',
    ),
    '',
    `test(${literal(titleOf(goal, secrets))}, ${literal({ tag: difficulty, ...(lock && { lock }) })}, async ({ trial }) => {`,
    ...onlyIf(
      seed !== undefined,
      `  test.skip(trial.setting.seed !== ${seed}, 'Its values are those of seed ${seed}.');`,
    ),
    `  ${uses('(site') ? 'const site = ' : ''}await trial.open(${subject});`,
    ...onlyIf(uses('!before'), '  const before = structuredClone(site.state);'),
    '',
    '  await trial.attempt({',
    `    goal: ${secrets.literal(goal)},`,
    ...onlyIf(Object.keys(mayChange).length > 0, `    mayChange: ${literal(mayChange)},`),
    ...onlyIf(uses('trial.page'), '    needsPage: true,'),
    ...onlyIf(steps.length >= 40, `    maxSteps: ${2 * steps.length + 2},`),
    ...onlyIf(hasSecrets, '    safeguards: { redact: true },'),
    ...onlyIf(
      files.length > 0,
      '    // Stand-ins: a recording keeps the names of files, and not their content.',
      `    files: ${literal(files)}.map((name) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(name) })),`,
    ),
    '    reference: async (user) => {',
    ...steps.map((step) => `      ${step}`),
    '    },',
    '  });',
    '',
    ...checks.flatMap(({ name, body, isProof }) => [
      `  await trial.check(${literal(name)}, ${isProof && earning ? '{ essential: true, weight: 0 }, ' : ''}() =>`,
      `    ${body},`,
      '  );',
    ]),
    '});',
    '',
  ].join('\n');
}

/** The goal's first words, up to any secret. */
export function titleOf(goal: string, secrets: Secrets): string {
  const cut = Math.min(
    goal.length,
    ...[...secrets.variables.keys()].map((secret) => goal.indexOf(secret)).filter((at) => at >= 0),
  );
  const words = goal
    .slice(0, cut)
    .split(/\s+/)
    .filter((word) => word && !word.includes('@'));
  return (
    words
      .slice(0, 8)
      .join(' ')
      .replace(/[.,:;"]+$/, '')
      .toLowerCase() || 'recorded task'
  );
}
