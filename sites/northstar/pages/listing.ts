import { html } from 'hono/html';
import { counted, formatCents, type Markup, type Paged } from '../../kit/index.ts';
import { type Filters, type Product, productPath, SORTS, type State } from '../model.ts';
import { picture } from '../pictures.ts';
import { RANGES } from '../ranges.ts';
import type { View } from './layout.ts';
import { availability } from './product.ts';

/** The id and the label of each control, in either design. */
const CONTROLS = {
  table: {
    category: ['category', 'Category'],
    max: ['max-price', 'Maximum price ($)'],
    stock: ['in-stock', 'In stock only'],
    sort: ['sort', 'Sort by'],
    apply: ['apply', 'Apply filters'],
    next: ['next-page', 'Next'],
  },
  cards: {
    category: ['refine-range', 'Range'],
    max: ['refine-budget', 'Spend up to ($)'],
    stock: ['refine-ready', 'Ready to ship'],
    sort: ['refine-order', 'Order'],
    apply: ['refine-go', 'Show matches'],
    next: ['more', 'Later results'],
  },
} as const;

export function listingPage(design: State['layout'], filters: Filters, results: Paged<Product>): View {
  const { q, department, category } = filters;
  const title = q ? `Results for “${q}”` : category || department || 'All products';
  const { items, total } = results;
  const found = design === 'table' ? table(items) : cards(items);
  return {
    title,
    department,
    query: q,
    content: html`<div class="listing as-${design}">${filterForm(design, filters)}
      <section>
        <h1>${title} <small>${counted(total, 'product')}</small></h1>
        ${total > 0 ? found : html`<p class="empty">No products match. Try fewer filters or other words.</p>`}
        ${results.pages > 1 && pager(design, filters, results)}
      </section>
    </div>`,
  };
}

export function shortlistPage(products: Product[]): View {
  return {
    title: 'Shortlist',
    content: html`<h1>Shortlist</h1>${products.length > 0 ? table(products) : html`<p class="empty">Nothing here yet. Add a product from its page.</p>`}`,
  };
}

function filterForm(design: State['layout'], filters: Filters): Markup {
  const { category, max, stock, sort, apply } = CONTROLS[design];
  const { q, department } = filters;
  const ranges = RANGES.filter((range) => !department || range.department === department);
  return html`<form class="filters" action="/northstar/products">
    ${q && html`<input type="hidden" name="q" value="${q}">`}
    ${department && html`<input type="hidden" name="department" value="${department}">`}
    <div><label for="${category[0]}">${category[1]}</label><select id="${category[0]}" name="category"><option value="">Any</option>
      ${ranges.map((range) => html`<option ${range.category === filters.category && 'selected'}>${range.category}</option>`)}
    </select></div>
    <div><label for="${max[0]}">${max[1]}</label><input id="${max[0]}" name="max" type="number" min="0" step="0.01" value="${filters.max}"></div>
    <div><label for="${sort[0]}">${sort[1]}</label><select id="${sort[0]}" name="sort">
      ${Object.entries(SORTS).map(([value, name]) => html`<option value="${value}" ${value === filters.sort && 'selected'}>${name}</option>`)}
    </select></div>
    <label class="tick"><input id="${stock[0]}" name="stock" type="checkbox" value="in" ${filters.stock && 'checked'}>${stock[1]}</label>
    <button id="${apply[0]}">${apply[1]}</button>
    <a href="/northstar/products${department && `?department=${department}`}">Clear</a>
  </form>`;
}

function table(products: Product[]): Markup {
  const row = (product: Product): Markup => html`<tr>
    <td><div class="named">${picture(product)}<div><a href="${productPath(product.id)}">${product.name}</a><small>${product.maker}</small></div></div></td>
    <td class="item">${product.id}</td><td>${product.category}</td><td class="rating">${product.rating.toFixed(1)}</td>
    <td>${availability(product)}</td><td class="price">${formatCents(product.priceCents)}</td>
  </tr>`;
  return html`<table id="results">
    <thead><tr><th>Product</th><th>Item no.</th><th>Category</th><th>Rating</th><th>Availability</th><th>Price</th></tr></thead>
    <tbody>${products.map(row)}</tbody>
  </table>`;
}

function cards(products: Product[]): Markup {
  const card = (product: Product): Markup => html`<article>
    ${picture(product)}<strong>${formatCents(product.priceCents)}</strong>
    <a href="${productPath(product.id)}">${product.name}</a>
    <small>${product.category} · ${product.id} · rated ${product.rating.toFixed(1)}</small>${availability(product)}
  </article>`;
  return html`<div class="cards">${products.map(card)}</div>`;
}

function pager(design: State['layout'], filters: Filters, { page, pages }: Paged<Product>): Markup {
  const kept = Object.entries(filters).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );
  const to = (target: number): string => `/northstar/products?${new URLSearchParams([...kept, ['page', `${target}`]])}`;
  const [nextId, nextLabel] = CONTROLS[design].next;
  return html`<nav class="pager" aria-label="Pages">
    ${page > 1 && html`<a href="${to(page - 1)}">Previous</a>`}
    <span>Page ${page} of ${pages}</span>
    ${page < pages && html`<a id="${nextId}" href="${to(page + 1)}">${nextLabel}</a>`}
  </nav>`;
}
