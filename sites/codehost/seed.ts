import { addDays, type Person, people, type Random, type SeedContext } from '../kit/index.ts';
import type { Issue, Repo, RepoFile, State } from './model.ts';
import { COMMON_REPORTS, PROJECTS, type Project, REPLIES, type Report } from './projects.ts';
import { addHistory } from './seed-history.ts';
import { addPulls } from './seed-pulls.ts';

const handleOf = ({ email }: Person): string => email.replace(/@.*/, '').replace('.', '-');

export function seed(context: SeedContext): State {
  const { random, today, user } = context;
  const me = handleOf(user);
  const handles = people(random, 16)
    .map(handleOf)
    .filter((handle) => handle !== me);
  const team = handles.slice(0, 4);
  const visitors = handles.slice(4);
  const state: State = {
    me,
    repos: [],
    issues: [],
    comments: [],
    stars: [],
    milestones: [],
    branches: [],
    pulls: [],
    reviews: [],
    timeline: [],
    retiredNumbers: {},
  };

  const say = (issue: Issue, author: string, daysLater: number, body: string): void => {
    const id = `comment-seed-${state.comments.length + 1}`;
    state.comments.push({ id, issueId: issue.id, author, day: addDays(issue.day, daysLater), body });
  };

  /** Files the reports a week or so apart, oldest first. */
  const file = (repo: Repo, firstNumber: number, reports: Report[]): Map<Report, Issue> =>
    new Map(
      reports.map((report, index) => {
        const [title, body, label] = report;
        const issue: Issue = {
          id: `issue-seed-${state.issues.length + 1}`,
          repoId: repo.id,
          number: firstNumber + index * 4 + random.int(0, 3),
          title,
          body,
          author: random.pick(visitors),
          day: addDays(today, (index - reports.length) * 7 - random.int(1, 6)),
          isOpen: label !== 'wontfix',
          labels: [label],
          assignees: random.chance(0.4) ? [random.pick(repo.maintainers)] : [],
        };
        state.issues.push(issue);
        return [report, issue];
      }),
    );

  for (const project of PROJECTS) {
    const { id, description, language, topics, reportedTwice: twice, fixedLate: late } = project;
    const shared = { description, language, topics, files: filesOf(project, random, today) };
    const repo: Repo = {
      ...shared,
      id,
      forkOf: null,
      stargazers: random.int(300, 4800),
      maintainers: [me, ...team],
    };
    const fork: Repo = {
      ...shared,
      id: id.replace('/', '-labs/'),
      forkOf: id,
      stargazers: random.int(4, 60),
      maintainers: [me, ...random.sample(team, 2)],
    };
    state.repos.push(...random.shuffle([repo, fork]));

    const routine = random.shuffle([...COMMON_REPORTS, ...project.others]);
    const issues = file(repo, random.int(110, 480), [
      ...random.shuffle([late.report, late.lookalike, twice.older, ...routine.slice(0, 8)]),
      ...random.shuffle([twice.newer, twice.lookalike, ...routine.slice(8)]),
    ]);
    file(fork, 1, random.sample(COMMON_REPORTS, 4));

    const lead = random.pick(team);
    const series = `${random.int(1, 5)}.${random.int(2, 19)}`;
    const patch = random.int(1, 4);
    const version = (step: number): string => `${series}.${patch + step}`;
    for (const [report, issue] of issues) {
      const bystander = random.pick(visitors.filter((handle) => handle !== issue.author));
      if (report === late.report) {
        issue.isOpen = false;
        say(issue, lead, 1, `I can reproduce it. A fix is in review, and should be in ${version(1)}.`);
        say(issue, issue.author, 9, `I have just installed ${version(1)}, and nothing has changed.`);
        say(issue, lead, 14, `Sorry, the fix was merged after that tag was cut. It shipped today in ${version(2)}.`);
        say(issue, bystander, 30, `We went straight from ${version(0)} to ${version(3)}, and it works. Thank you!`);
      } else if (report === late.lookalike) {
        issue.isOpen = false;
        say(issue, lead, 3, `Good catch. Fixed in ${version(0)}.`);
      } else {
        for (const [at, reply] of random.sample(REPLIES, random.int(0, 2)).entries())
          say(issue, at === 0 ? lead : bystander, at + 1, reply);
        if (routine.indexOf(report) % 6 === 0 && issue.isOpen) {
          issue.isOpen = false;
          say(issue, lead, 5, 'Closing this, as we settled it in the community call.');
        }
      }
    }
  }
  state.stars = random.sample(state.repos, 2).map(({ id }) => ({ id }));
  addHistory(state, visitors, context);
  addPulls(state, context);
  return state;
}

function filesOf({ id, description, install, usage, sources }: Project, random: Random, today: string): RepoFile[] {
  const readme = [
    `# ${id.split('/')[1]}`,
    `${description}. It is **one small program**, with no account and no telemetry.`,
    '## Install',
    `\`\`\`\n${install}\n\`\`\``,
    '## Use',
    `\`\`\`\n${usage}\n\`\`\``,
    '## Getting help',
    '- Search the issues, the closed ones too\n- Say which version you run\n- Read `CONTRIBUTING.md` before a large change',
  ].join('\n\n');
  const texts = {
    ...sources,
    'CONTRIBUTING.md':
      '# Contributing\n\nOpen an issue before you start on anything large.\n\n- One change a branch\n- A test for each fix\n- Of two reports of one bug, we keep the older',
    'README.md': readme,
  };
  const messages = random.shuffle([
    'Tidy the formatting',
    'Prepare the next release',
    'Apply review comments',
    'Remove what is no longer used',
    'Use clearer names',
  ]);
  return Object.entries(texts).map(([path, text], index) => ({
    path,
    text,
    message: messages[index] ?? 'First commit',
    day: addDays(today, -random.int(2, 90)),
  }));
}
