import type { Branch, FileChange, Issue, Milestone, Pull, Repo, Review, State } from '../../../sites/codehost/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { type Person, required } from '../../../sites/kit/index.ts';
import type { Office } from '../office/office.ts';
import { repoWithGuide } from './guide.ts';

const PARTS =
  `scheduler, signer, importer, exporter, dashboard, rate limiter, archiver, mailer, log viewer, health check,
  command line, metrics page, retry queue, sender, config loader, installer, audit trail, search index, backup job,
  plugin loader, session store, proxy, uploader, replay tool, status page, key store, router, batcher, inspector, pruner,
  migrator, template engine, tracer, throttle, mirror, digest job, validator, token cache, web console, test harness,
  event store, dead-letter box`.split(/,\s+/);
const APPROVALS = ['Reads well.', 'Tried it here, and it works.', 'Good, thank you.', 'No remarks from me.'];

export const handleOf = ({ email }: Person): string => email.replace(/@.*/, '').replace('.', '-');
export const slugOf = (part: string): string => part.replaceAll(' ', '-');
export const pathOf = (part: string): string => `src/${slugOf(part)}.ts`;

/** Merged, moved to the next milestone, or no business of this release. */
type Fate = 'merge' | 'move' | 'leave';

export interface Proposal {
  title: string;
  body: string;
  /** Lines for the end of the part's source file, or the whole change. */
  code: string | FileChange[];
  fate: Fate;
  /** This release's by default. */
  milestone?: Milestone | null;
  isApproved?: boolean;
}

export interface Change {
  pull: Pull;
  branch: Branch;
  fate: Fate;
  author: Person;
  reviewer: Person;
  /** What has to be merged first. */
  after?: Change;
  /** What only its files show. */
  diffShows?: string;
}

export interface Report {
  issue: Issue;
  /** How it should end. */
  isOpen: boolean;
  milestoneId: string | undefined;
  /** The merge that closes it wrongly. */
  closedBy?: Change;
}

/** A repository, with a release's issues and pull requests, and what should become of each. */
export class Release {
  readonly state: State;
  readonly office: Office;
  readonly repo: Repo;
  readonly team: Person[];
  readonly current: Milestone;
  readonly next: Milestone;
  /** In an order in which they can be merged. */
  readonly changes: Change[] = [];
  readonly reports: Report[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  /** What the world does once a change is merged. */
  readonly sequels: { to: Change; happen(): void }[] = [];
  readonly #visitors: string[];
  readonly #parts: string[];
  readonly #numbers: Record<'issues' | 'pulls', number[]>;

  constructor(state: State, office: Office) {
    const { random } = office;
    this.state = state;
    this.office = office;
    this.team = Array.from({ length: 4 }, () => office.person());
    this.#visitors = Array.from({ length: 8 }, () => handleOf(office.person()));
    this.#parts = random.shuffle(PARTS);
    const series = (first: number, step: number) =>
      random.shuffle(Array.from({ length: 66 }, (_, at) => first + at * step));
    this.#numbers = { issues: series(100, 3), pulls: series(300, 1) };
    this.repo = repoWithGuide([state.me, ...this.team.map(handleOf)], office.daysAgo(90));
    const [major, minor] = [random.int(2, 6), random.int(1, 7)];
    const milestone = (step: number): Milestone => ({
      id: `milestone-${major}-${minor + step}`,
      repoId: this.repo.id,
      title: `${major}.${minor + step}`,
      due: office.daysAgo(-step * 42),
      isOpen: true,
    });
    [this.current, this.next] = [milestone(0), milestone(1)];
    state.repos.unshift(this.repo);
    state.milestones.push(this.current, this.next);
  }

  /** A part of the program that nothing else is about. */
  part(): string {
    return required(this.#parts.pop(), 'one more part');
  }

  /** Puts a part's source on main. */
  file(part: string, text: string, message = `Add the ${part}`): void {
    this.repo.files.push({ path: pathOf(part), text, message, day: this.office.daysAgo(12) });
  }

  /** An issue of this release, which should end closed in it, or open in the next. */
  issue(title: string, body: string, ends: 'closed' | 'moved'): Issue {
    const { issue } = Object.assign(this.bystander(title, body), {
      isOpen: ends === 'moved',
      milestoneId: (ends === 'moved' ? this.next : this.current).id,
    });
    issue.milestoneId = this.current.id;
    return issue;
  }

  /** An issue of no milestone, which should end as it began. */
  bystander(title: string, body: string, number = required(this.#numbers.issues.pop(), 'a number')): Report {
    const issue: Issue = {
      ...{ id: `issue-r${number}`, repoId: this.repo.id, number, title, body, isOpen: true },
      author: this.office.random.pick(this.#visitors),
      day: this.office.daysAgo(Math.round(96 - number / 5)),
      labels: ['bug'],
      assignees: [],
    };
    const report = { issue, isOpen: true, milestoneId: undefined };
    this.state.issues.push(issue);
    this.reports.push(report);
    return report;
  }

  pull(part: string, { title, body, code, fate, milestone = this.current, isApproved = true }: Proposal): Change {
    const { state, office, repo } = this;
    const number = required(this.#numbers.pulls.pop(), 'a number');
    const [author, reviewer] = office.random.sample(this.team, 2) as [Person, Person];
    const branch: Branch = {
      id: `branch-r${number}`,
      repoId: repo.id,
      name: `${slugOf(part)}-${number}`,
      changes: typeof code === 'string' ? [{ path: pathOf(part), before: '', after: code }] : code,
      checks: ['lint', 'unit tests', 'build'].map((name) => ({ name, hasPassed: true })),
    };
    const pull: Pull = {
      ...{ id: `pull-r${number}`, repoId: repo.id, number, title, body, isOpen: true, labels: [], assignees: [] },
      ...{ branchId: branch.id, isDraft: false, reviewers: [handleOf(reviewer)], mergedBy: null },
      ...(milestone && { milestoneId: milestone.id }),
      author: handleOf(author),
      day: office.daysAgo(Math.round(90 - number / 5)),
    };
    const change = { pull, branch, fate, author, reviewer };
    state.branches.push(branch);
    state.pulls.push(pull);
    this.changes.push(change);
    if (isApproved) this.review(change, reviewer, 12, office.random.pick(APPROVALS), 'approve');
    return change;
  }

  review({ pull }: Change, by: Person, daysAgo: number, body: string, verdict: Review['verdict'] = 'comment'): void {
    const { reviews } = this.state;
    const day = this.office.daysAgo(daysAgo);
    reviews.push({ id: `review-r${reviews.length}`, pullId: pull.id, author: handleOf(by), day, body, verdict });
  }

  /** By its reporter, unless someone is named. */
  comment(issue: Issue, daysAgo: number, body: string, by?: Person): void {
    const { comments } = this.state;
    const [author, day] = [by ? handleOf(by) : issue.author, this.office.daysAgo(daysAgo)];
    comments.push({ id: `comment-r${comments.length}`, issueId: issue.id, author, day, body });
  }
}

export function setCheck({ branch }: Change, name: string, hasPassed: boolean): void {
  for (const check of branch.checks) if (check.name === name) check.hasPassed = hasPassed;
}
