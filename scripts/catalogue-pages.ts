import { groupBy } from '../common/group-by.ts';
import type { Scenario } from '../fixtures/loader/load-scenarios.ts';
import { markdownText } from '../reporters/text/document.ts';
import { SITES } from '../sites/all.ts';
import { boardOf, OWN_BOARDS, type OwnBoard } from '../store/boards.ts';

const GENERATED = '<!-- Written by "npm run docs". Edit the specs or the sites, and run it again. -->';
const COLUMNS = 3;

type Entry = Pick<Scenario, 'scenario' | 'site' | 'title' | 'tags'>;

const OWN_TITLES: Record<OwnBoard, string> = {
  generated: 'Families',
  frontier: 'Frontier scenarios',
  real: 'Scenarios on real applications',
};

/** Where a built-in scenario's spec is. Those with a board of their own are in its folder, by site or all together. */
export function specFileOf({ scenario, site, tags }: Entry): string {
  const board = boardOf(tags);
  return `specs/${board && board !== site ? `${board}/` : ''}${scenario.split('--')[0]}.spec.ts`;
}

export function cataloguePage(all: Entry[]): string {
  const section = (heading: string, entries: Entry[], nameOf: (entry: Entry) => string): string => {
    const lines = entries.map(
      (one) =>
        `- [${markdownText(nameOf(one))}](../${specFileOf(one)}): ${markdownText(one.title)}. \`@${one.tags.join(' @')}\``,
    );
    return `## ${heading}\n\n${lines.sort().join('\n')}`;
  };
  const on = (board?: OwnBoard): Entry[] => all.filter(({ tags }) => boardOf(tags) === board);
  const bySite = [...groupBy(on(), ({ site }) => site)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, entries]) => section(id, entries, ({ scenario }) => scenario.slice(id.length + 1)));
  const apart = OWN_BOARDS.filter((board) => on(board).length > 0).map((board) =>
    section(
      `${OWN_TITLES[board]}\n\nThere are ${on(board).length}. They run only when \`@${board}\`, \`specs/${board}/\` or their file is named.`,
      on(board),
      ({ scenario }) => scenario,
    ),
  );
  const lead = `There are ${on().length}. Run those of a site by its folder, \`specs/gomail/\`, and those with a tag by \`--grep @daily\`.`;
  return `${['# Scenarios', GENERATED, lead, ...bySite, ...apart].join('\n\n')}\n`;
}

export function galleryPage(): string {
  const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const cells = SITES.map(
    ({ id, name, description }) =>
      `<td width="33%" valign="top"><img src="images/sites/${id}.jpg" alt="The home page of ${escaped(name)}"><br><b>${escaped(name)}</b> · <a href="scenarios.md#${id}">${id}</a><br>${escaped(description)}</td>`,
  );
  const rows = cells.flatMap((_, index) =>
    index % COLUMNS === 0 ? `<tr>\n${cells.slice(index, index + COLUMNS).join('\n')}\n</tr>` : [],
  );
  const lead = `There are ${SITES.length}, all invented. \`npx skidpad serve\` serves them for you to browse.`;
  return `${['# Sites', GENERATED, lead, `<table>\n${rows.join('\n')}\n</table>`].join('\n\n')}\n`;
}
