import { found } from '../kit/index.ts';
import type { Comment, Deed, Issue, IssueRow, Pull, Repo, RepoView, Review, State } from './model.ts';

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
    openPulls: state.pulls.filter(({ repoId, isOpen }) => repoId === repo.id && isOpen).length,
    milestones: state.milestones
      .filter(({ repoId }) => repoId === repo.id)
      .map(({ id, title, isOpen }) => ({ id, title, isOpen })),
  };
}

export function commentsOn(state: State, issueId: string): Comment[] {
  return state.comments.filter((comment) => comment.issueId === issueId);
}

export function reviewsOn(state: State, pullId: string): Review[] {
  return state.reviews.filter((review) => review.pullId === pullId);
}

export const isPull = (issue: Issue): issue is Pull => 'branchId' in issue;

/** What has been said on an issue or a pull request. */
export function postsOn(state: State, issue: Issue): (Comment | Review)[] {
  return isPull(issue) ? reviewsOn(state, issue.id) : commentsOn(state, issue.id);
}

export function issueRow(state: State, issue: Issue): IssueRow {
  const { body, ...row } = issue;
  return { ...row, comments: postsOn(state, issue).length };
}

/** What was done to it, and where else its number was written. */
export function timelineOf(state: State, issue: Issue): Deed[] {
  const reference = new RegExp(`(?<![\\w&])#${issue.number}\\b`);
  const own = postsOn(state, issue);
  const mentions = [...state.issues, ...state.pulls]
    .filter((other) => other.repoId === issue.repoId && other !== issue)
    .flatMap((other): Deed[] => {
      const post = [other, ...postsOn(state, other)].find(({ body }) => reference.test(body));
      if (!post) return [];
      const place = own.filter(({ day }) => day <= post.day).length;
      return [
        { issueId: issue.id, actor: post.author, day: post.day, text: `mentioned this in #${other.number}`, place },
      ];
    });
  return [...state.timeline.filter(({ issueId }) => issueId === issue.id), ...mentions].sort((a, b) =>
    a.day.localeCompare(b.day),
  );
}
