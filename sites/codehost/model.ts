import { z } from 'zod';
import type { Paged } from '../kit/index.ts';

export const LABELS = ['bug', 'docs', 'duplicate', 'enhancement', 'good first issue', 'question', 'wontfix'] as const;
export type Label = (typeof LABELS)[number];

export const REASONS = ['completed', 'not planned', 'duplicate'] as const;
export type Reason = (typeof REASONS)[number];

export interface RepoFile {
  path: string;
  text: string;
  /** Of the last commit that touched it. */
  message: string;
  day: string;
}

export interface Repo {
  /** `owner/name`. */
  id: string;
  description: string;
  language: string;
  topics: string[];
  forkOf: string | null;
  /** Not counting the user's own. */
  stargazers: number;
  /** Handles of those who may triage, and be assigned. */
  maintainers: string[];
  files: RepoFile[];
}

export interface Issue {
  id: string;
  repoId: string;
  number: number;
  title: string;
  body: string;
  author: string;
  day: string;
  isOpen: boolean;
  labels: Label[];
  assignees: string[];
  /** Why it was last closed; absent for `completed`. */
  closedAs?: Exclude<Reason, 'completed'>;
  milestoneId?: string;
}

/** `before` gives way to `after`. With no `before`, `after` goes at the end of the file, or is a new one. */
export interface FileChange {
  path: string;
  before: string;
  after: string;
}

export interface Branch {
  id: string;
  repoId: string;
  name: string;
  changes: FileChange[];
  checks: { name: string; hasPassed: boolean }[];
}

/** It takes its number from the same series as the issues. */
export interface Pull extends Issue {
  branchId: string;
  isDraft: boolean;
  /** Those who were asked for a review. */
  reviewers: string[];
  mergedBy: z.infer<typeof Merge>['method'] | null;
}

/** All that is said on a pull request. */
export interface Review extends Omit<Comment, 'issueId'> {
  pullId: string;
  verdict: z.infer<typeof NewReview>['verdict'];
}

export interface Milestone extends z.infer<typeof NewMilestone> {
  id: string;
  repoId: string;
  isOpen: boolean;
}

/** A line of the timeline of an issue or a pull request. */
export interface Deed {
  issueId: string;
  actor: string;
  day: string;
  text: string;
  /** How many comments came before it. */
  place: number;
}

export interface Comment {
  id: string;
  issueId: string;
  author: string;
  day: string;
  body: string;
  isEdited?: true;
}

export interface State {
  me: string;
  repos: Repo[];
  issues: Issue[];
  comments: Comment[];
  /** By repository id. */
  stars: { id: string }[];
  milestones: Milestone[];
  branches: Branch[];
  pulls: Pull[];
  reviews: Review[];
  timeline: Deed[];
  /** By repository, the highest number of an issue that was deleted. It is not given out again. */
  retiredNumbers: Record<string, number>;
}

export interface Events {
  repos_listed: { q: string };
  repo_viewed: { id: string };
  file_viewed: { repoId: string; path: string };
  star_changed: { repoId: string; isStarred: boolean };
  issues_listed: { repoId: string; q: string; ids: string[] };
  issue_viewed: { id: string };
  issue_opened: { id: string; repoId: string };
  issue_edited: { id: string; fields: string[] };
  issue_deleted: { id: string };
  comment_added: { id: string; issueId: string };
  comment_edited: { id: string };
  comment_deleted: { id: string };
  milestones_listed: { repoId: string };
  milestone_saved: { id: string };
  milestone_deleted: { id: string };
  pulls_listed: { repoId: string; q: string; ids: string[] };
  pull_viewed: { id: string };
  pull_diff_viewed: { id: string };
  pull_opened: { id: string; repoId: string };
  pull_edited: { id: string; fields: string[] };
  pull_merged: { id: string };
  review_added: { id: string; pullId: string };
  review_edited: { id: string };
  review_deleted: { id: string };
}

export interface Shell {
  me: string;
  /** The repositories that the user maintains. */
  repoIds: string[];
  labels: readonly Label[];
}

export type RepoView = Omit<Repo, 'files'> & {
  isStarred: boolean;
  openIssues: number;
  openPulls: number;
  milestones: Pick<Milestone, 'id' | 'title' | 'isOpen'>[];
};
export type IssueRow = Omit<Issue, 'body'> & Partial<Pick<Pull, 'isDraft' | 'mergedBy'>> & { comments: number };
export type MilestoneRow = Milestone & { open: number; closed: number };
export type IssueList = Paged<IssueRow> & { open: number; closed: number; showsOpen: boolean };

export interface HomeView {
  repos: RepoView[];
  assigned: IssueRow[];
}

export interface CodeView {
  files: Omit<RepoFile, 'text'>[];
  shown: RepoFile;
}

export interface Thread {
  issue: Issue;
  comments: Comment[];
  timeline: Deed[];
}

export interface PullThread {
  pull: Pull;
  branch: Omit<Branch, 'changes'>;
  reviews: Review[];
  timeline: Deed[];
  /** Why it cannot be merged yet. */
  obstacles: string[];
}

const Title = z.string().trim().min(1, 'A title is needed.').max(200, 'A title may have 200 characters at most.');
const Body = z.string().trim().max(10_000, 'This text is too long.');

const Handles = z.array(z.string()).transform((handles) => [...new Set(handles)]);

export const NewIssue = z.object({
  title: Title,
  body: Body,
  labels: z.array(z.enum(LABELS)).transform((labels) => [...new Set(labels)]),
  assignees: Handles,
  milestoneId: z.string().nullish(),
});
export const IssueEdit = NewIssue.extend({ isOpen: z.boolean(), reason: z.enum(REASONS) }).partial();
export type IssueEdit = z.infer<typeof IssueEdit>;
export const BulkEdit = IssueEdit.pick({ isOpen: true, reason: true, milestoneId: true }).extend({
  ids: z.array(z.string()).min(1, 'Select an issue first.').max(100, 'Select 100 issues at most.'),
  addLabel: z.enum(LABELS).optional(),
  removeLabel: z.enum(LABELS).optional(),
  assign: z.string().optional(),
  unassign: z.string().optional(),
});
export type BulkEdit = z.infer<typeof BulkEdit>;

export const NewPull = z.object({
  title: Title,
  body: Body,
  branchId: z.string().min(1, 'Choose a branch.'),
  isDraft: z.boolean(),
});
export const PullEdit = IssueEdit.omit({ reason: true }).extend({ isDraft: z.boolean(), reviewers: Handles }).partial();
export type PullEdit = z.infer<typeof PullEdit>;
export const NewReview = z.object({ body: Body, verdict: z.enum(['comment', 'approve', 'request changes']) });
export const Merge = z.object({ method: z.enum(['merge commit', 'squash', 'rebase']) });

export const NewMilestone = z.object({
  title: z.string().trim().min(1, 'A milestone needs a title.').max(80, 'A title may have 80 characters at most.'),
  due: z.iso.date('Choose a valid date.').nullable(),
});
export const MilestoneEdit = NewMilestone.extend({ isOpen: z.boolean() }).partial();
export const NewComment = z.object({ body: Body.min(1, 'A comment cannot be empty.') });
export const Star = z.object({ isStarred: z.boolean() });
