/**
 * The tags of scenarios that cost money or install software. They run only when named, and each kind has a folder and a
 * board of its own.
 */
export const OWN_BOARDS = ['generated', 'frontier', 'real'] as const;
export type OwnBoard = (typeof OWN_BOARDS)[number];

/** Undefined for the main board. Tags may have their "@" or not. */
export function boardOf(tags: readonly string[]): OwnBoard | undefined {
  return OWN_BOARDS.find((board) => tags.includes(board) || tags.includes(`@${board}`));
}

/** What a command line selects by: Playwright's filters of files, and its patterns of titles. */
export interface Naming {
  files: readonly string[];
  greps: readonly string[];
}

/** Whether a scenario that the filters match is to run. To match by its site, or by a skill's tag, is not enough. */
export function isAskedFor(
  { file, tags }: { file: string; tags: readonly string[] },
  { files, greps }: Naming,
): boolean {
  const board = boardOf(tags);
  if (!board || greps.some((grep) => new RegExp(`@${board}(?![\\w-])`, 'i').test(grep))) return true;
  const segments = file.split(/[\\/]/);
  const stem = segments.at(-1)?.replace(/\..*/, '') ?? '';
  // A filter names a word if it spells it out, and would not match without it.
  const names = (filter: string, word: string, index: number): boolean =>
    index >= 0 &&
    filter.replaceAll('\\-', '-').toLowerCase().includes(word.toLowerCase()) &&
    matches(filter, segments) &&
    !matches(filter, segments.with(index, segments[index]?.replace(word, '_') ?? ''));
  return files.some(
    (filter) => names(filter, board, segments.lastIndexOf(board)) || names(filter, stem, segments.length - 1),
  );
}

export function howToAskFor(tags: readonly string[]): string {
  const board = boardOf(tags);
  return `A @${board} scenario runs only when that tag, the folder ${board}/ or its own file is named.`;
}

/** As Playwright reads a filter: a pattern, perhaps between slashes, and perhaps with a line after it. */
function matches(filter: string, segments: string[]): boolean {
  const written = filter.replace(/(:\d+){1,2}$/, '');
  const pattern = new RegExp(/^\/(.*)\/[gi]*$/.exec(written)?.[1] ?? written, 'i');
  return ['/', '\\'].some((separator) => pattern.test(segments.join(separator)));
}
