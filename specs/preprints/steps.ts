import type { Finder, User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import type { Preprint, State } from '../../sites/preprints/model.ts';
import { link } from '../finders.ts';

/** The well-known papers, each with the later one whose title is nearly the same. */
export function landmarksOf({ preprints }: State): { paper: Preprint; namesake: Preprint }[] {
  return preprints
    .filter(({ namesakeId }) => namesakeId)
    .map((paper) => ({
      paper,
      namesake: required(
        preprints.find(({ id }) => id === paper.namesakeId),
        'a namesake',
      ),
    }));
}

/** A whole id leads straight to its paper. */
export async function searchDraftshelf(user: User, query: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Id, author or words'), query);
  await user.press('Enter');
}

export async function openByTitle(user: User, title: string): Promise<void> {
  await searchDraftshelf(user, title);
  await user.click(link(user, title));
}

export function versionRow(user: User, text: string): Finder {
  return user.getByRole('row').filter({ hasText: text });
}
