import type { Scenario } from '../fixtures/loader/load-scenarios.ts';
import { markdownText } from '../reporters/text/document.ts';
import { SITES } from '../sites/all.ts';

const GENERATED = '<!-- Written by "npm run docs". Edit the specs or the sites, and run it again. -->';
const COLUMNS = 3;

export function cataloguePage(scenarios: Pick<Scenario, 'scenario' | 'site' | 'title' | 'tags'>[]): string {
  const sections = [...new Set(scenarios.map(({ site }) => site))].sort().map((id) => {
    const lines = scenarios
      .filter(({ site }) => site === id)
      .map(
        ({ scenario, title, tags }) =>
          `- [${markdownText(scenario.slice(id.length + 1))}](../specs/${scenario}.spec.ts): ${markdownText(title)}. \`@${tags.join(' @')}\``,
      );
    return `## ${id}\n\n${lines.sort().join('\n')}`;
  });
  const lead = `There are ${scenarios.length}. Run those of a site by its folder, \`specs/gomail/\`, and those with a tag by \`--grep @daily\`.`;
  return `${['# Scenarios', GENERATED, lead, ...sections].join('\n\n')}\n`;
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
