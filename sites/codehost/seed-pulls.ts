import { addDays, Random, required, type SeedContext } from '../kit/index.ts';
import type { Branch, FileChange, Pull, Repo, Review, State } from './model.ts';
import { PARTS } from './seed-history.ts';

type Stage = 'approved' | 'waiting' | 'failing' | 'disputed' | 'draft' | 'mine' | 'dropped';

const STAGES: Stage[] = [
  'approved',
  'approved',
  'approved',
  'waiting',
  'waiting',
  'waiting',
  'failing',
  'failing',
  'disputed',
  'draft',
  'mine',
  'dropped',
];
const CHECKS = ['lint', 'unit tests', 'build'];

interface Work {
  title: string;
  body: string;
  name: string;
  changes: FileChange[];
}

/** Each project's pull requests, in every stage, and two branches that have none yet. */
export function addPulls(state: State, { seed }: SeedContext): void {
  const random = new Random(seed, 'codehost pulls');
  const branch = (repo: Repo, { name, changes }: Work, failed?: string): Branch => {
    const checks = CHECKS.map((check) => ({ name: check, hasPassed: check !== failed }));
    const made = { id: `branch-seed-${state.branches.length + 1}`, repoId: repo.id, name, changes, checks };
    state.branches.push(made);
    return made;
  };

  for (const repo of state.repos) {
    const parts = PARTS[repo.id];
    if (!parts) continue;
    const team = repo.maintainers.filter((handle) => handle !== state.me);
    const issues = state.issues.filter(({ repoId }) => repoId === repo.id).sort((a, b) => a.number - b.number);
    // A pull request takes the number after an issue of the last months, where that is free.
    const slots = issues
      .filter((issue, at) => (issues[at + 1]?.number ?? 0) > issue.number + 1)
      .slice(-STAGES.length - repo.files.length);
    const proposed = random.shuffle(parts.flatMap((part) => proposalsFor(part, random)));
    const landed = repo.files.map(
      ({ path, text }): Work => ({
        title: `Add ${path}`,
        body: 'Moved here from the prototype.',
        name: `add-${slug(path)}`,
        changes: [{ path, before: '', after: text }],
      }),
    );
    const plans = [
      ...landed.map((work) => ({ work, stage: 'merged' as const })),
      ...random.shuffle(STAGES).map((stage) => ({ work: required(proposed.pop(), 'a proposal'), stage })),
    ];
    for (const work of proposed.slice(0, 2)) branch(repo, work);

    for (const [index, { work, stage }] of plans.entries()) {
      const slot = required(slots[index], 'a free number');
      const [colleague = '', reviewer = '', second = ''] = random.shuffle(team);
      const fixed = issues.find(({ title, isOpen }) => isOpen && title === work.title);
      const pull: Pull = {
        id: `pull-seed-${state.pulls.length + 1}`,
        repoId: repo.id,
        number: slot.number + 1,
        title: work.title
          .replace(/^Add a (.+) to the (.+)/, 'Give the $2 a $1')
          .replace(/^Document the options of the (.+)/, 'Write a guide to the $1'),
        body: `${work.body}${fixed ? `\n\nFixes #${fixed.number}` : ''}`,
        author: stage === 'mine' ? state.me : colleague,
        day: slot.day,
        isOpen: stage !== 'merged' && stage !== 'dropped',
        labels: [],
        assignees: [],
        branchId: branch(repo, work, stage === 'failing' ? random.pick(CHECKS) : undefined).id,
        isDraft: stage === 'draft',
        reviewers: stage === 'waiting' ? [state.me] : stage === 'draft' || stage === 'mine' ? [] : [reviewer],
        mergedBy: stage === 'merged' ? 'squash' : null,
      };
      state.pulls.push(pull);

      const day = addDays(pull.day, 1);
      const review = (author: string, verdict: Review['verdict'], body: string): void =>
        void state.reviews.push({
          id: `review-seed-${state.reviews.length + 1}`,
          pullId: pull.id,
          author,
          day,
          body,
          verdict,
        });
      if (['merged', 'approved', 'failing', 'disputed'].includes(stage))
        review(reviewer, 'approve', random.pick(['Reads well.', 'Tried it here, and it works.', '']));
      if (stage === 'disputed') review(second, 'request changes', 'This needs a line in the upgrade notes first.');
      if (stage === 'waiting' && random.chance(0.5))
        review(second, 'comment', 'Looks fine at a glance, but I have not run it.');
      if (!pull.isOpen)
        state.timeline.push({
          issueId: pull.id,
          actor: reviewer,
          day,
          text: pull.mergedBy ? 'merged this by squash' : 'closed this',
          place: pull.mergedBy ? 1 : 0,
        });
    }
  }
}

const slug = (words: string): string => words.toLowerCase().replace(/\W+/g, '-');

function proposalsFor(part: string, random: Random): Work[] {
  const name = slug(part);
  const setting = (file: string, line: string): FileChange => ({
    path: `config/${name}-${file}.toml`,
    before: '',
    after: `[${name}]\n${line}`,
  });
  return [
    {
      title: `Add a timeout to the ${part}`,
      body: 'It now gives up, and says so.',
      name: `${name}-timeout`,
      changes: [setting('limits', `timeout_seconds = ${random.int(3, 36) * 5}`)],
    },
    {
      title: `Add a dry run to the ${part}`,
      body: 'It prints what it would do, and stops.',
      name: `${name}-dry-run`,
      changes: [setting('modes', 'dry_run = false')],
    },
    {
      title: `Document the options of the ${part}`,
      body: 'One page, named in the README.',
      name: `${name}-guide`,
      changes: [
        {
          path: `docs/${name}.md`,
          before: '',
          after: `# The ${part}\n\n- \`enabled\` turns it on\n- \`retries\` is ${random.int(2, 9)} by default`,
        },
        {
          path: 'README.md',
          before: '- Say which version you run',
          after: `- Say which version you run\n- For the ${part}, see \`docs/${name}.md\``,
        },
      ],
    },
  ];
}
