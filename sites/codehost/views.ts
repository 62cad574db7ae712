import { found } from '../kit/index.ts';
import type { Comment, Issue, IssueRow, Repo, RepoView, State } from './model.ts';

export function repoAt(state: State, { owner, name }: { owner: string; name: string }): Repo {
  return found(state.repos, `${owner}/${name}`, 'There is no such repository.');
}

export function repoView(state: State, { files, ...repo }: Repo): RepoView {
  const isStarred = state.stars.some(({ id }) => id === repo.id);
  return {
    ...repo,
    isStarred,
    stargazers: repo.stargazers + Number(isStarred),
    openIssues: state.issues.filter(({ repoId, isOpen }) => repoId === repo.id && isOpen).length,
  };
}

export function commentsOn(state: State, issueId: string): Comment[] {
  return state.comments.filter((comment) => comment.issueId === issueId);
}

export function issueRow(state: State, { body, ...issue }: Issue): IssueRow {
  return { ...issue, comments: commentsOn(state, issue.id).length };
}
