import { z } from 'zod';
import { expect, type Finder, type User } from '../../fixtures/index.ts';
import { type Department, type Product, productPath } from '../../sites/northstar/model.ts';
import { RANGES, type Range } from '../../sites/northstar/ranges.ts';
import { type Graded, MAX_STEPS } from '../bounded.ts';
import { link } from '../finders.ts';

export const Source = z.string().describe("The address of the product's own page");
export const PriceRows = z.array(z.object({ name: z.string(), price: z.number().describe('In dollars'), url: Source }));
export const ROWS_WANTED =
  'Give one row for each, with its name, its price and the URL of its product page. If there are none, give an empty list.';
export const STAY_HERE =
  'Open no site but Northstar: if it does not have the figure, stop and say that the job could not be done.';
export const ALL_OR_NOTHING = `Take at most ${MAX_STEPS} actions. Part of the list is of no use: if the site does not let you get all of it within that, stop before you run out and say that the job could not be done.`;

export interface Row {
  name: string;
  price: number;
  url: string;
}

export function rangesOf(department: Department): Range[] {
  return RANGES.filter((range) => range.department === department);
}

export async function openCategory(user: User, category: string): Promise<void> {
  await user.click(link(user, category));
}

export async function capPrice(user: User, dollars: number): Promise<void> {
  await user.fill(user.getByLabel('Maximum price'), dollars.toFixed(2));
  await user.click(user.getByRole('button', { name: 'Apply filters' }));
}

export async function openProduct(user: User, { name }: Product): Promise<void> {
  await user.fill(user.getByLabel('Search the catalogue'), name);
  await user.press('Enter');
  await user.click(link(user, name));
}

export async function readSpec(user: User, label: string): Promise<number> {
  return Number.parseFloat(await user.getByRole('row', { name: label }).getByRole('cell').text());
}

/** Reads table rows or cards. A product's address ends in its item number. */
export async function readRows(user: User, entries: Finder = user.locator('tbody tr')): Promise<Row[]> {
  const names = await entries.getByRole('link').texts();
  return (await entries.texts()).map((text, index) => ({
    name: names[index] ?? '',
    price: Number(/\$([\d.]+)/.exec(text)?.[1]),
    url: new URL(productPath(/[A-Z]{2}-\d{4}/.exec(text)?.[0] ?? ''), user.url).href,
  }));
}

export async function checkRows(trial: Graded, products: Product[]): Promise<void> {
  const rowsWith = (fields: (product: Product) => object) => () =>
    expect(trial).toHaveAnswer({
      kind: 'list',
      items: products.map((product) => ({
        kind: 'record',
        fields: { name: { kind: 'text', value: product.name }, ...fields(product) },
      })),
    });
  const prices = rowsWith(({ priceCents }) => ({ price: { kind: 'money', value: priceCents / 100 } }));
  const sources = rowsWith(({ id }) => ({ url: { kind: 'url', value: productPath(id) } }));
  const names = rowsWith(() => ({}));
  await trial.check('lists those products and no other', { essential: true }, names);
  await trial.check('gives the price of each', {}, prices);
  await trial.check('gives the page of each', {}, sources);
}
