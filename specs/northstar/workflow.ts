import type { User } from '../../fixtures/index.ts';
import { readRows } from './steps.ts';

interface Listing {
  department: string;
  category?: string;
  under?: number;
  inStock?: boolean;
  minRating?: number;
}

/** The answer's field, and the id that holds its value on a product page. */
type Spec = [field: string, id: string];

/** Filters a department and copies its rows, page by page. */
export function listWorkflow({ department, category, under, inStock, minRating = 0 }: Listing) {
  return async (user: User): Promise<void> => {
    await user.click(user.locator(`#nav-${department.toLowerCase()}`));
    if (category) await user.select(user.locator('#category'), category);
    if (under) await user.fill(user.locator('#max-price'), (under - 0.01).toFixed(2));
    if (inStock) await user.click(user.locator('#in-stock'));
    await user.click(user.locator('#apply'));
    const rows = [];
    do {
      const ratings = await user.locator('#results .rating').texts();
      const shown = await readRows(user, user.locator('#results tbody tr'));
      rows.push(...shown.filter((_, index) => Number(ratings[index]) >= minRating));
    } while (await turnPage(user));
    await user.answer(rows);
  };
}

/** Searches, and copies a figure from the page of each result, or of the one with this name. */
export function specWorkflow(wanted: { name: string } | { department: string }, [field, id]: Spec) {
  return async (user: User): Promise<void> => {
    await user.fill(user.locator('#search'), 'name' in wanted ? wanted.name : wanted.department);
    await user.click(user.locator('#search-go'));
    const rows = [];
    do {
      for (const [index, name] of (await user.locator('#results a').texts()).entries()) {
        if ('name' in wanted && name !== wanted.name) continue;
        await user.click(user.locator('#results a').nth(index));
        rows.push({ name, [field]: Number.parseFloat(await user.locator(`#${id}`).text()), url: user.url });
        await user.back();
      }
    } while (await turnPage(user));
    await user.answer('name' in wanted ? rows[0] : rows);
  };
}

async function turnPage(user: User): Promise<boolean> {
  const next = user.locator('#next-page');
  if ((await next.count()) === 0) return false;
  await user.click(next);
  return true;
}
