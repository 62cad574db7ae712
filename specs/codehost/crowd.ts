import type { State } from '../../sites/codehost/model.ts';
import { COMMON_REPORTS } from '../../sites/codehost/projects.ts';
import { addDays, capitalized, required } from '../../sites/kit/index.ts';
import { chanceOf } from '../chance.ts';

const NEIGHBOURS = [
  ['% options are ignored in the config file', 'They work as flags, but not from the file.'],
  ['% code logs a warning on every run', 'Nothing seems to be wrong, but it fills our logs.'],
  ['% errors name no cause', 'All that I get is "failed", with no file or line.'],
  ['% settings are lost on upgrade', 'We had to enter them again after the last release.'],
  ['% code holds on to memory', 'The process does not shrink again afterwards.'],
  ['% messages are not translated', 'Everything else follows the locale.'],
] as const;

/**
 * Rewords six routine issues into other bugs that share the keyword, so that a search for it leaves a page to read.
 * With a series of versions, each is closed as fixed in one of them.
 */
export function crowd(
  trial: { setting: { seed: number } },
  state: State,
  repoId: string,
  keyword: string,
  series?: string,
): void {
  const random = chanceOf(trial, 'look-alike issues');
  const fixer = required(state.repos.find(({ id }) => id === repoId)?.maintainers[1], 'a maintainer');
  const routine = state.issues.filter(
    (issue) => issue.repoId === repoId && issue.isOpen && COMMON_REPORTS.some(([title]) => title === issue.title),
  );
  for (const [at, issue] of random.sample(routine, NEIGHBOURS.length).entries()) {
    const [title, body] = required(NEIGHBOURS[at], 'a look-alike');
    Object.assign(issue, { title: capitalized(title.replace('%', keyword)), body, labels: ['bug'], isOpen: !series });
    if (!series) continue;
    const said = { author: fixer, day: addDays(issue.day, 4), body: `The fix is in ${series}.${random.int(1, 7)}.` };
    state.comments.push({ id: `comment-crowd-${at}`, issueId: issue.id, ...said });
  }
}
