import { required } from '../kit/index.ts';
import type { Branch, FileChange, Pull, RepoFile, Review, State } from './model.ts';
import { reviewsOn } from './views.ts';

export function branchOf(state: State, { branchId }: Pull): Branch {
  return required(
    state.branches.find(({ id }) => id === branchId),
    'a branch',
  );
}

/** Each reviewer's last word. A mere comment does not change it. */
export function verdictsOn(state: State, pull: Pull): Map<string, Review['verdict']> {
  const ruling = reviewsOn(state, pull.id).filter(({ verdict }) => verdict !== 'comment');
  return new Map(ruling.map(({ author, verdict }) => [author, verdict]));
}

export function obstaclesTo(state: State, pull: Pull): string[] {
  const verdicts = [...verdictsOn(state, pull)];
  return [
    ...(pull.isDraft ? ['This is still a draft.'] : []),
    ...branchOf(state, pull).checks.flatMap(({ name, hasPassed }) =>
      hasPassed ? [] : `The required check “${name}” has failed.`,
    ),
    ...verdicts.flatMap(([author, verdict]) =>
      verdict === 'request changes' ? `${author} has requested changes.` : [],
    ),
    ...(verdicts.some(([, verdict]) => verdict === 'approve') ? [] : ['An approving review is required.']),
  ];
}

/** The numbers that a description promises to close, as in "Fixes #12". */
export function numbersClosedBy({ body }: Pull): number[] {
  return [...body.matchAll(/\b(?:fix(?:e[sd])?|(?:close|resolve)[sd]?):? #(\d+)\b/gi)].map(([, number]) =>
    Number(number),
  );
}

/** A new list, since a fork starts with the very files of its parent. */
export function withChange(
  files: RepoFile[],
  { path, before, after }: FileChange,
  commit: Pick<RepoFile, 'message' | 'day'>,
): RepoFile[] {
  if (!files.some((file) => file.path === path)) return [...files, { path, text: after, ...commit }];
  return files.map((file) => {
    if (file.path !== path) return file;
    return { path, text: before ? file.text.replace(before, () => after) : `${file.text}\n${after}`, ...commit };
  });
}
