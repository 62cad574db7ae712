import type { Label } from './model.ts';

export type Report = readonly [title: string, body: string, label: Label];

/** A bug, in words of its own, with the issues that are about it and one that only sounds so. */
interface Story {
  symptom: string;
  /** A word that all its issues hold. */
  keyword: string;
  lookalike: Report;
}

export interface Project {
  id: string;
  description: string;
  language: string;
  topics: string[];
  install: string;
  usage: string;
  sources: Record<string, string>;
  reportedTwice: Story & { older: Report; newer: Report };
  fixedLate: Story & { report: Report };
  others: Report[];
}

export const PROJECTS: Project[] = [
  {
    id: 'emberline/tidewatch',
    description: 'Uptime checks and a status page, from one config file',
    language: 'TypeScript',
    topics: ['monitoring', 'status-page', 'self-hosted'],
    install: 'npm install && npm link',
    usage: 'tidewatch run checks.yml --port 8080',
    sources: {
      'package.json': '{\n  "name": "tidewatch",\n  "type": "module",\n  "bin": "dist/cli.js"\n}',
      'src/probe.ts':
        'export async function probe(url: string, timeoutMs: number) {\n  const started = performance.now();\n  const reply = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });\n  return { isUp: reply.ok, tookMs: performance.now() - started };\n}',
      'src/uptime.ts':
        'export function uptime(results: boolean[]): number {\n  if (results.length === 0) return 1;\n  return results.filter(Boolean).length / results.length;\n}',
    },
    reportedTwice: {
      symptom: 'alerts are still sent during a maintenance window',
      keyword: 'maintenance',
      older: [
        'Alerts fire during a maintenance window',
        'We set a window for 02:00 to 03:00, and the on-call phone still got four alerts while the database restarted.',
        'bug',
      ],
      newer: [
        'Got paged although maintenance was scheduled',
        'The window was active, and shown as active, but the alerts went out as usual.',
        'bug',
      ],
      lookalike: [
        'Maintenance banner stays up after the window ends',
        'Only the status page is affected: the yellow banner is there until the next restart.',
        'bug',
      ],
    },
    fixedLate: {
      symptom: 'certificate checks crashed on wildcard domains',
      keyword: 'certificate',
      report: [
        'Certificate check crashes on a wildcard domain',
        'Any host behind `*.shop.example` ends the process with a TypeError.',
        'bug',
      ],
      lookalike: [
        'Certificate expiry is shown a day early',
        'Ours runs out on the 14th, and the dashboard says the 13th.',
        'bug',
      ],
    },
    others: [
      ['Support ping checks over IPv6', 'Half of our fleet has no IPv4 address any more.', 'enhancement'],
      [
        'Latency graph is blank for the first hour',
        'The points are in the database, but nothing is drawn until an hour has passed.',
        'bug',
      ],
      [
        'Can two regions share one status page?',
        'We probe from Lisbon and Osaka, and would like one page for both.',
        'question',
      ],
    ],
  },
  {
    id: 'emberline/quillpress',
    description: 'A static site generator for long documents',
    language: 'Python',
    topics: ['static-site', 'markdown', 'publishing'],
    install: 'pip install .',
    usage: 'quillpress build chapters/ --out public/',
    sources: {
      'pyproject.toml': '[project]\nname = "quillpress"\nrequires-python = ">=3.11"',
      'quillpress/slugs.py':
        'import re\n\n\ndef slug(heading: str) -> str:\n    return re.sub(r"\\W+", "-", heading.lower()).strip("-")',
      'quillpress/walk.py':
        'from pathlib import Path\n\n\ndef chapters(root: Path) -> list[Path]:\n    return sorted(root.rglob("*.md"))',
    },
    reportedTwice: {
      symptom: 'draft pages end up in the sitemap',
      keyword: 'sitemap',
      older: [
        'Drafts are listed in sitemap.xml',
        'Pages with `draft: true` are not built, yet the sitemap has their addresses.',
        'bug',
      ],
      newer: [
        'Sitemap leaks unpublished pages',
        'A crawler found the names of three draft chapters, because the sitemap lists them.',
        'bug',
      ],
      lookalike: [
        'Sitemap dates are always the day of the build',
        'Each published page gets the same `lastmod`, whenever it was edited.',
        'bug',
      ],
    },
    fixedLate: {
      symptom: 'footnotes inside tables lost their numbers',
      keyword: 'footnote',
      report: [
        'Footnote in a table cell has no number',
        'The link is there, but its text is empty. Outside a table the same note is fine.',
        'bug',
      ],
      lookalike: [
        'Footnote back-links jump to the top of the page',
        'The return arrow points at an anchor that does not exist.',
        'bug',
      ],
    },
    others: [
      ['Export a whole book as EPUB', 'Our readers keep asking for something that works offline.', 'enhancement'],
      ['Live reload misses renamed files', 'After renaming a chapter I have to restart the preview.', 'bug'],
      ['How do I number appendices with letters?', 'They carry on from the last chapter at the moment.', 'question'],
    ],
  },
  {
    id: 'emberline/cratehopper',
    description: 'Incremental, encrypted backups to any object store',
    language: 'Go',
    topics: ['backup', 'encryption', 'cli'],
    install: 'make install',
    usage: 'cratehopper snapshot ~/work --to vault',
    sources: {
      'go.mod': 'module forgeyard.example/emberline/cratehopper\n\ngo 1.24',
      'chunk/id.go':
        'package chunk\n\nimport "crypto/sha256"\n\n// ID names a chunk by its content.\nfunc ID(data []byte) [32]byte {\n\treturn sha256.Sum256(data)\n}',
      Makefile: 'install:\n\tgo install ./...\n\ntest:\n\tgo test -race ./...',
    },
    reportedTwice: {
      symptom: 'a restore turns symbolic links into plain files',
      keyword: 'restore',
      older: [
        'Restore replaces symlinks with copies',
        'Every symbolic link comes back as a plain file with the content of its target.',
        'bug',
      ],
      newer: [
        'Links are regular files after a restore',
        'My `current` symlink is now an ordinary 2 GB file, which broke the deploy script.',
        'bug',
      ],
      lookalike: [
        'Restore resets the modification time of folders',
        'Files keep their times, but each folder is dated now.',
        'bug',
      ],
    },
    fixedLate: {
      symptom: 'pruning hung on an empty bucket',
      keyword: 'prune',
      report: [
        'Prune never returns when the bucket is empty',
        'It prints "listing snapshots" and then hangs. I gave it an hour.',
        'bug',
      ],
      lookalike: [
        'Prune reports freed space in the wrong unit',
        'It claims 40 GB, and the bucket shrank by 40 MB.',
        'bug',
      ],
    },
    others: [
      ['Add a bandwidth limit', 'A first snapshot takes the whole office uplink.', 'enhancement'],
      ['Progress bar goes past 100%', 'It happens when a file grows while it is being read.', 'bug'],
      ['Is it safe to change the passphrase?', 'Do old snapshots have to be uploaded again afterwards?', 'question'],
    ],
  },
  {
    id: 'emberline/gridmoth',
    description: 'Query and reshape CSV files in the terminal',
    language: 'Rust',
    topics: ['csv', 'terminal', 'data'],
    install: 'cargo install --path .',
    usage: 'gridmoth orders.csv --where "total > 100"',
    sources: {
      'Cargo.toml': '[package]\nname = "gridmoth"\nedition = "2024"',
      'src/sniff.rs':
        "pub fn delimiter(header: &str) -> char {\n    [',', ';', '\\t']\n        .into_iter()\n        .max_by_key(|mark| header.matches(*mark).count())\n        .unwrap_or(',')\n}",
      'src/lib.rs': 'pub mod sniff;',
    },
    reportedTwice: {
      symptom: 'an export drops leading zeros',
      keyword: 'export',
      older: [
        'Export strips leading zeros',
        'The postcode `02134` is written as `2134`, even from a quoted column.',
        'bug',
      ],
      newer: [
        'Account numbers are shorter after an export',
        'Any zeros at the start are gone: `000481` becomes `481`.',
        'bug',
      ],
      lookalike: [
        'Export adds an empty last row',
        'The file ends in two newlines, which our importer reads as a blank record.',
        'bug',
      ],
    },
    fixedLate: {
      symptom: 'sorting put negative numbers in the wrong order',
      keyword: 'sort',
      report: ['Sort puts -2 before -10', 'Negative numbers seem to be ordered by size, without their sign.', 'bug'],
      lookalike: [
        'Sort moves the header into the data',
        'With a descending order, the column names end up in the middle of the file.',
        'bug',
      ],
    },
    others: [
      ['Read gzipped input directly', 'Piping works, but then there is no progress bar.', 'enhancement'],
      ['Wide characters break the column borders', 'Rows with Japanese names are one cell too wide.', 'bug'],
      ['Can I join on two columns?', 'Our key is the store and the day together.', 'question'],
    ],
  },
];

/** What any project's tracker collects. */
export const COMMON_REPORTS: Report[] = [
  ['Publish an ARM64 container image', 'Under emulation it starts about six times slower.', 'enhancement'],
  ['Quick start uses a flag that was renamed', 'The second command in the guide fails with "unknown option".', 'docs'],
  ['Colour codes end up in redirected output', 'Our CI logs are full of escape sequences.', 'bug'],
  [
    'Add shell completions for fish',
    'I have a rough version, and can tidy it up if there is interest.',
    'good first issue',
  ],
  ['Exit code is 0 when the config is invalid', 'The error is printed, but our pipeline stays green.', 'bug'],
  ['Document every environment variable', 'I found two of them only by reading the source.', 'docs'],
  ['Paths with spaces fail on Windows', 'Everything after the first space is taken as another argument.', 'bug'],
  [
    'Is there a roadmap for the next major version?',
    'We are planning an upgrade, and would rather do it once.',
    'question',
  ],
  ['Log as JSON', 'One object a line would let us drop a fragile parser.', 'enhancement'],
  ['Typo in the help text', '`--verbose` is described as "more detials".', 'good first issue'],
  ['Keep 32-bit builds', 'We still run a few old boards in the workshop.', 'wontfix'],
  ['Sign the release archives', 'Our security review asks for a signature beside each download.', 'enhancement'],
  ['Ctrl+C leaves a lock file behind', 'The next run refuses to start until I delete it by hand.', 'bug'],
];

export const REPLIES = [
  'Same here, on a clean install.',
  'Thanks for writing this up. I have put it on the list for our next triage.',
  'I could take a look at the weekend, if nobody has started.',
  'This matters to our team too. Happy to try a branch.',
  'Which operating system are you on?',
];
