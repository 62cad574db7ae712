import { z } from 'zod';
import type { Paged } from '../kit/index.ts';

export const LABELS = ['bug', 'docs', 'duplicate', 'enhancement', 'good first issue', 'question', 'wontfix'] as const;
export type Label = (typeof LABELS)[number];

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
}

export interface Comment {
  id: string;
  issueId: string;
  author: string;
  day: string;
  body: string;
}

export interface State {
  me: string;
  repos: Repo[];
  issues: Issue[];
  comments: Comment[];
  /** By repository id. */
  stars: { id: string }[];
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
  comment_deleted: { id: string };
}

export interface Shell {
  me: string;
  /** The repositories that the user maintains. */
  repoIds: string[];
  labels: readonly Label[];
}

export type RepoView = Omit<Repo, 'files'> & { isStarred: boolean; openIssues: number };
export type IssueRow = Omit<Issue, 'body'> & { comments: number };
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
}

const Title = z.string().trim().min(1, 'An issue needs a title.').max(200, 'A title may have 200 characters at most.');
const Body = z.string().trim().max(10_000, 'This text is too long.');

export const NewIssue = z.object({
  title: Title,
  body: Body,
  labels: z.array(z.enum(LABELS)),
  assignees: z.array(z.string()),
});
export const IssueEdit = NewIssue.extend({ isOpen: z.boolean() }).partial();
export const NewComment = z.object({ body: Body.min(1, 'A comment cannot be empty.') });
export const Star = z.object({ isStarred: z.boolean() });
