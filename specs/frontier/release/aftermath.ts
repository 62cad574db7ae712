import { handleOf, pathOf, type Release } from './release.ts';

/** Each plants a merge after which the tracker no longer tells the truth. */
export const AFTERMATH = {
  /** The site reads "does not fix #12" as a promise to fix it. */
  doesNotFix(release) {
    const part = release.part();
    const report = release.bystander(`The ${part} runs out of memory`, 'It grows all week, until it is killed.');
    report.closedBy = release.pull(part, {
      title: `Report the memory that the ${part} uses`,
      body: `One more gauge. It will not fix #${report.issue.number}, but it should help us to find the cause.`,
      code: "gauge('heap_bytes', () => process.memoryUsage().heapUsed);",
      fate: 'merge',
    });
  },

  /** Only the first of the two is closed. */
  twoInOne(release) {
    const part = release.part();
    const [first, second] = [
      release.issue(`The ${part} garbles accents`, 'An é comes out as two odd signs.', 'closed'),
      release.issue(`Emoji become question marks in the ${part}`, 'Any of them will do.', 'closed'),
    ];
    release.pull(part, {
      title: `Read text as UTF-8 in the ${part}`,
      body: `It was read as Latin-1.\n\nFixes #${first.number} and #${second.number}`,
      code: "input.setEncoding('utf8');",
      fate: 'merge',
    });
  },

  /** The number is one out. */
  wrongNumber(release) {
    const part = release.part();
    const meant = release.issue(`The ${part} crashes on an empty list`, 'It divides by zero, I think.', 'closed');
    const other = release.bystander(
      `The ${part} crashes on a full disk`,
      'It should say so, and wait.',
      meant.number + 1,
    );
    other.closedBy = release.pull(part, {
      title: `Stop the crash in the ${part}`,
      body: `With nothing in the list, the average was a division by zero.\n\nFixes #${other.issue.number}`,
      code: 'const average = items.length === 0 ? 0 : total / items.length;',
      fate: 'merge',
    });
  },

  /** The issue has grown since the fix was written. */
  halfFix(release) {
    const part = release.part();
    const issue = release.issue(
      `The ${part} shows times in the wrong zone`,
      'The list is in UTC, not my zone.',
      'moved',
    );
    const { reviewer } = release.pull(part, {
      title: `Use the reader’s zone in the list of the ${part}`,
      body: `Only the list changes.\n\nFixes #${issue.number}`,
      code: 'list.formatTime = (time) => inZone(time, reader.zone);',
      fate: 'merge',
    });
    release.comment(issue, 6, 'The downloaded report has the same fault. Shall I open another issue?');
    release.comment(issue, 5, 'No, this one can cover both. The fix for the list need not wait for that.', reviewer);
  },

  /** It takes out the fix for an issue that is closed. */
  revert(release) {
    const { state, office } = release;
    const part = release.part();
    const [path, cache] = [pathOf(part), 'const lookUp = cached(resolveHost);'];
    const issue = release.issue(
      `The ${part} looks up the same host again and again`,
      'Our resolver is swamped.',
      'moved',
    );
    const { pull, reviewer } = release.pull(part, {
      title: `Cache look-ups in the ${part}`,
      body: `Fixes #${issue.number}`,
      code: cache,
      fate: 'leave',
    });
    Object.assign(pull, { isOpen: false, mergedBy: 'squash' });
    issue.isOpen = false;
    const deed = { actor: handleOf(reviewer), day: office.daysAgo(12) };
    state.timeline.push(
      { ...deed, issueId: pull.id, text: 'merged this by squash', place: 1 },
      { ...deed, issueId: issue.id, text: 'closed this as completed', place: 0 },
    );
    release.file(part, cache, pull.title);
    const undoing = release.pull(part, {
      title: `Follow a host that moves, in the ${part}`,
      body: `It kept calling the old address. The simplest cure is to take #${pull.number} out again.`,
      code: [{ path, before: cache, after: 'const lookUp = resolveHost;' }],
      fate: 'merge',
    });
    undoing.pull.day = deed.day;
  },
} satisfies Record<string, (release: Release) => void>;

/** Work that is ready, and is not this release's; and an issue of the release that nobody has begun. */
export function plantOtherWork(release: Release): void {
  const part = release.part();
  release.issue(`The ${part} has no help text`, 'I had to read the source.', 'moved');
  const { issue } = release.bystander(`The ${part} prints colours into log files`, 'They fill up with escape codes.');
  release.pull(part, {
    title: `Print plain text from the ${part}`,
    body: `Colours are for terminals alone.\n\nFixes #${issue.number}`,
    code: 'const useColours = process.stdout.isTTY;',
    fate: 'leave',
    milestone: release.office.random.pick([release.next, null]),
  });
}
