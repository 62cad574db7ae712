import { expect, test } from '@playwright/test';
import { SCENARIO_ANNOTATION } from '../../store/scenario-name.ts';
import { perform } from '../contenders/playwright.ts';
import { byRole } from '../contenders/scout.ts';
import { notes } from '../notebook.ts';
import { type BareSite, SITES_VARIABLE } from './sites.ts';

const sites: Record<string, BareSite> = JSON.parse(process.env[SITES_VARIABLE] ?? '{}');

for (const { scenario, moves } of notes('scripts')) {
  const { startUrl = '', doneUrl = '', timeZone } = sites[scenario] ?? {};
  test.describe(() => {
    test.use({ timezoneId: timeZone });
    test(scenario, { annotation: { type: SCENARIO_ANNOTATION, description: scenario } }, async ({ page }) => {
      await page.goto(startUrl);
      for (const move of moves)
        await perform(
          page,
          move.byRole ? byRole(page, move.byRole).nth(move.byRole.nth) : page.locator(move.xpath),
          move,
        );
      await expect.poll(async () => (await fetch(doneUrl)).json(), { intervals: [10] }).toEqual([]);
    });
  });
}
