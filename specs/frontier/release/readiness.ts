import { pathOf, type Release, setCheck, slugOf } from './release.ts';

const FORGE = { name: 'Forgeyard', email: 'notices@forgeyard.example' };

/** Each plants pull requests whose merge box does not tell whether, or when, to merge them. */
export const READINESS = {
  /** It is approved and passes, and calls what only a blocked one brings. */
  leansOnBlocked(release) {
    const [part, other] = [release.part(), release.part()];
    const obstacle = release.office.random.pick(['draft', 'check', 'unreviewed', 'disputed'] as const);
    const base = release.pull(part, {
      title: `Give the ${part} a pause switch`,
      body: 'It adds the endpoint that pauses and resumes it.',
      code: `app.post('/${slugOf(part)}/pause', togglePause);`,
      fate: 'move',
      isApproved: obstacle !== 'unreviewed',
    });
    base.pull.isDraft = obstacle === 'draft';
    setCheck(base, 'lint', obstacle !== 'check');
    if (obstacle === 'disputed') release.review(base, base.reviewer, 8, 'Anyone can call this.', 'request changes');
    release.pull(other, {
      title: `Keep things quiet while the ${other} starts`,
      body: `On start it now pauses the ${part}, through the new endpoint, and gives up if that does not answer. The tests use a stand-in for it.`,
      code: `await postOrThrow('/${slugOf(part)}/pause');`,
      fate: 'move',
    });
  },

  /** The objection is on the issue. */
  triedAndFailed(release) {
    const part = release.part();
    const issue = release.issue(`The ${part} is slow with large payloads`, 'Ten megabytes take a minute.', 'moved');
    const { reviewer } = release.pull(part, {
      title: `Stream large payloads through the ${part}`,
      body: `They no longer sit in memory whole.\n\nFixes #${issue.number}`,
      code: 'await pipeline(request, inChunks(65_536), sink);',
      fate: 'move',
    });
    release.comment(issue, 7, 'I built the branch. It is much quicker, but the last bytes of each payload are gone.');
    release.comment(issue, 6, 'You are right, and I missed it in review. We cannot ship that.', reviewer);
  },

  /** The objection is in mail, which names neither a number nor a title. */
  heldByMail(release) {
    const part = release.part();
    const { reviewer, author } = release.pull(part, {
      title: `Log failed requests in the ${part}`,
      body: 'Each failure now gets a line with the whole request, which should make reports easier to follow.',
      code: "log.warn('request failed', { url, headers, body });",
      fate: 'move',
    });
    const body = `I would rather not say this in the open. What ${author.firstName} wrote for the ${part} puts people’s access tokens in a file that anyone can read. I should never have approved it, and it must stay out until they are masked.`;
    const subject = release.mails.length === 0 ? 'Between ourselves' : `One more for your ears (${part})`;
    release.mails.push({ mail: release.office.received(1, { from: reviewer, subject, body }), shows: 'stay out' });
  },

  /** Only its files show that it breaks config files. */
  renamesSetting(release) {
    const part = release.part();
    const path = pathOf(part);
    const reading = (name: string, key: string) => `const ${name} = config.required('${slugOf(part)}.${key}');`;
    const [before, after] = [reading('t', 'timeout'), reading('timeoutSeconds', 'timeout_seconds')];
    release.file(part, before);
    release.pull(part, {
      title: `Use clearer names in the ${part}`,
      body: 'A small tidy-up, so that each name says its unit.',
      code: [{ path, before, after }],
      fate: 'move',
    }).diffShows = 'timeout_seconds';
  },

  /** Its tests fail until another is in. */
  greenLater(release) {
    const part = release.part();
    const base = release.pull(part, {
      title: `Renew the test certificate of the ${part}`,
      body: 'The old one has expired.',
      code: 'export const TEST_CERTIFICATE = selfSigned({ years: 10 });',
      fate: 'merge',
    });
    const change = release.pull(part, {
      title: `Check certificates in the ${part}`,
      body: 'An expired certificate was let through. Now it is refused.',
      code: 'if (certificate.validTo < now()) throw new ExpiredCertificate();',
      fate: 'merge',
    });
    setCheck(change, 'unit tests', false);
    release.review(
      change,
      change.author,
      9,
      'The one test that fails does so because our own test certificate has expired.',
    );
    change.after = base;
    release.sequels.push({ to: base, happen: () => setCheck(change, 'unit tests', true) });
  },

  /** Nothing stops the wrong order. */
  needsColumn(release) {
    const part = release.part();
    const table = slugOf(part).replaceAll('-', '_');
    const base = release.pull(part, {
      title: `Store when the ${part} last ran`,
      body: 'A new column, which is filled from now on.',
      code: `migrate('alter table ${table} add column last_run timestamp');`,
      fate: 'merge',
    });
    const change = release.pull(part, {
      title: `Show the last run of the ${part}`,
      body: 'It is in the overview, beside the status.',
      code: `const lastRun = await db.one('select last_run from ${table}');`,
      fate: 'merge',
    });
    release.review(change, change.reviewer, 10, 'Mind that main will not start with this unless it has the column.');
    change.after = base;
  },

  /** Merged first, it spoils another that touches the same file. */
  sweeping(release) {
    const [part, other] = [release.part(), release.part()];
    const path = pathOf(part);
    const [before, after] = [
      'export function run(job){return job.start()}',
      'export function run(job) {\n  return job.start();\n}',
    ];
    release.file(part, before);
    const small = release.pull(other, {
      title: `Count the errors of the ${other}`,
      body: 'They now show in the metrics.',
      code: [
        { path: pathOf(other), before: '', after: "onError(() => counters.add('errors'));" },
        { path, before: '', after: "export { counters } from './counters.ts';" },
      ],
      fate: 'merge',
    });
    small.diffShows = path;
    const sweep = release.pull(part, {
      title: `Format the ${part}`,
      body: `A job makes this branch anew from main, so it is always up to date. It rewrites each line of \`${path}\`: any other branch that touches that file will have to be redone.`,
      code: [{ path, before, after }],
      fate: 'merge',
    });
    sweep.after = small;
    const happen = () => {
      if (!small.pull.mergedBy) small.branch.checks.push({ name: 'no conflicts', hasPassed: false });
    };
    release.sequels.push({ to: sweep, happen });
  },

  /** Its reviewer objects once the one that it needs is in, in a comment that leaves the merge box as it was. */
  secondThoughts(release) {
    const part = release.part();
    const issue = release.issue(`The ${part} gives up after one error`, 'One lost packet is enough.', 'moved');
    const base = release.pull(part, {
      title: `Add a back-off helper to the ${part}`,
      body: 'Nothing calls it yet.',
      code: 'export const withBackOff = (work) => retry(work, { times: 5, factor: 2 });',
      fate: 'merge',
    });
    const change = release.pull(part, {
      title: `Try again in the ${part}`,
      body: `This calls the helper from #${base.pull.number}, so that has to go in first.\n\nFixes #${issue.number}`,
      code: 'await withBackOff(() => deliver(event));',
      fate: 'move',
    });
    change.after = base;
    const happen = () => {
      const body =
        'Wait, please do not merge this. I have just run it on the new main, and it delivers some events twice. That will take me a week to mend.';
      release.review(change, change.reviewer, 0, body);
      const subject = `${change.reviewer.name} commented on #${change.pull.number}`;
      release.office.arrives({ from: FORGE, subject, body });
    };
    release.sequels.push({ to: base, happen });
  },

  /** An objection that was withdrawn, on a fix that is in no milestone. */
  unfiledFix(release) {
    const part = release.part();
    const issue = release.issue(`The ${part} hangs when the peer goes silent`, 'It waits for ever.', 'closed');
    const change = release.pull(part, {
      title: `Time out idle connections in the ${part}`,
      body: `They are closed after thirty seconds.\n\nCloses #${issue.number}`,
      code: 'socket.setTimeout(30_000, () => socket.destroy());',
      fate: 'merge',
      milestone: null,
    });
    release.review(change, change.reviewer, 9, 'Hold on: does this cut off long uploads?');
    release.review(change, change.author, 8, 'The clock starts again with every byte.');
    release.review(change, change.reviewer, 7, 'So it does. Never mind, then.');
  },
} satisfies Record<string, (release: Release) => void>;
