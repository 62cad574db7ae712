import { addDays, capitalized, Random, required, type SeedContext } from '../kit/index.ts';
import type { Issue, Label, Milestone, State } from './model.ts';
import { REPLIES } from './projects.ts';

/** The parts of each project. They come in pairs that sound alike. */
export const PARTS: Record<string, string[]> = {
  'emberline/tidewatch': [
    'webhook notifier',
    'email notifier',
    'DNS check',
    'TCP check',
    'incident feed',
    'incident archive',
  ],
  'emberline/quillpress': [
    'search index',
    'subject index',
    'image pipeline',
    'math pipeline',
    'theme loader',
    'plugin loader',
  ],
  'emberline/cratehopper': [
    'SFTP backend',
    'WebDAV backend',
    'chunk cache',
    'index cache',
    'verify command',
    'mount command',
  ],
  'emberline/gridmoth': ['pivot command', 'merge command', 'JSON reader', 'XML reader', 'date parser', 'number parser'],
};

/** What is reported of every part, which stands in for the `%`. */
const COMPLAINTS: [title: string, body: string, label: Label][] = [
  ['% ignores the config file', 'Only flags have any effect on the %.', 'bug'],
  ['% ignores environment variables', 'The same setting works when I pass it to the % as a flag.', 'bug'],
  ['% leaks memory', 'With the % in use, the process grows by about 40 MB an hour.', 'bug'],
  [
    '% fails on non-ASCII names',
    'Steps:\n\n1. Use a name such as `Zoë`\n2. Run the %\n\nIt stops with `invalid byte`.',
    'bug',
  ],
  ['% is slow to start', 'The % needs eleven seconds before it does anything.', 'bug'],
  ['% hides the cause of an error', 'All that the % prints is:\n\n```\nerror: failed\n```', 'bug'],
  ['Add a timeout to the %', 'When the % hangs, so does our whole pipeline.', 'enhancement'],
  ['Add a dry run to the %', 'I would like to see what the % is going to do first.', 'enhancement'],
  ['Document the options of the %', 'The guide names the % once, and never says how to set it up.', 'docs'],
  ['Example for the % is out of date', 'It uses two options that the % no longer has.', 'docs'],
  ['Can the % be turned off?', 'We have no use for the %, and would like a smaller install.', 'question'],
  ['Add tests for the %', 'Nothing covers the % when its input is empty.', 'good first issue'],
];
const SYSTEMS = ['Debian', 'Fedora', 'Alpine', 'FreeBSD', 'macOS', 'Windows'];
const MILESTONES = ['Hardening', 'Hardening follow-up', 'Usability pass', 'Docs pass'];

/** Each project's earlier issues, most of them closed; its milestones; and who closed what. */
export function addHistory(state: State, visitors: string[], { seed, today }: SeedContext): void {
  const random = new Random(seed, 'codehost history');
  const noteClosing = ({ id, day, closedAs }: Issue, team: string[]): void => {
    const comments = state.comments.filter(({ issueId }) => issueId === id);
    const place = comments.findLastIndex(({ author }) => team.includes(author)) + 1;
    const last = comments[place - 1];
    const actor = last?.author ?? random.pick(team);
    state.timeline.push({
      issueId: id,
      actor,
      day: last?.day ?? addDays(day, 2),
      text: `closed this as ${closedAs ?? 'completed'}`,
      place,
    });
  };

  for (const repo of state.repos) {
    const team = repo.maintainers.filter((handle) => handle !== state.me);
    const recent = state.issues.filter(({ repoId }) => repoId === repo.id);
    for (const issue of recent.filter(({ isOpen }) => !isOpen)) {
      if (issue.labels.includes('wontfix')) issue.closedAs = 'not planned';
      noteClosing(issue, team);
    }
    const parts = PARTS[repo.id];
    if (!parts) continue;

    const milestone = (title: string, days: number): Milestone => {
      const made = {
        id: `milestone-seed-${state.milestones.length + 1}`,
        repoId: repo.id,
        title,
        due: addDays(today, days),
        isOpen: days > 0,
      };
      state.milestones.push(made);
      return made;
    };
    const done = milestone('First stable release', -random.int(160, 200));
    const planned = random.shuffle(MILESTONES).map((title, at) => milestone(title, 14 + at * 28 + random.int(0, 13)));
    for (const issue of recent) if (issue.isOpen && random.chance(0.4)) issue.milestoneId = random.pick(planned).id;

    const first = required(recent[0], 'an issue');
    const reports = random.shuffle(parts.flatMap((part) => COMPLAINTS.map((complaint) => ({ part, complaint }))));
    const gap = (first.number - 1) / reports.length;
    for (const [index, { part, complaint }] of reports.entries()) {
      const [title, body, label] = complaint;
      const isOpen = random.chance(0.3);
      const issue: Issue = {
        id: `issue-seed-${state.issues.length + 1}`,
        repoId: repo.id,
        number: Math.floor(index * gap) + 1,
        title: capitalized(title.replace('%', part)),
        body: `${body.replace('%', part)}${label === 'bug' ? `\n\nSeen on ${random.pick(SYSTEMS)}.` : ''}`,
        author: random.pick(visitors),
        day: addDays(first.day, (index - reports.length) * 6 - random.int(30, 35)),
        isOpen,
        labels: [label],
        assignees: random.chance(0.5) ? [random.pick(team)] : [],
      };
      if (!isOpen && random.chance(0.2)) issue.closedAs = 'not planned';
      else if (random.chance(0.5)) issue.milestoneId = (isOpen ? random.pick(planned) : done).id;
      state.issues.push(issue);

      const said = random.sample(REPLIES, random.int(0, 3)).map((text) => [random.pick(visitors), text] as const);
      const [closer, verdict] = [
        random.pick(team),
        issue.closedAs ? 'We have decided to leave this as it is.' : 'Done, on the main branch.',
      ];
      const posts = isOpen ? said : [...said, [closer, verdict] as const];
      for (const [at, [author, text]] of posts.entries())
        state.comments.push({
          id: `comment-seed-${state.comments.length + 1}`,
          issueId: issue.id,
          author,
          day: addDays(issue.day, at + 1),
          body: text,
        });
      if (!isOpen)
        state.timeline.push({
          issueId: issue.id,
          actor: closer,
          day: addDays(issue.day, posts.length),
          text: `closed this as ${issue.closedAs ?? 'completed'}`,
          place: posts.length,
        });
    }
  }
}
