import { html } from 'hono/html';
import { formatCents, type Markup } from '../../kit/index.ts';
import { type Product, productPath } from '../model.ts';
import { picture } from '../pictures.ts';
import type { View } from './layout.ts';

export function availability({ stock }: Product): Markup {
  return stock > 0
    ? html`<span class="stocked">${stock} in stock</span>`
    : html`<span class="sold-out">Sold out</span>`;
}

export function productPage(product: Product, isShortlisted: boolean): View {
  const { id, name, maker, department, category, powerWatts } = product;
  const spec = (key: string, label: string, value: string): Markup =>
    html`<tr><th scope="row">${label}</th><td id="spec-${key}">${value}</td></tr>`;
  const makerHost = `${maker.toLowerCase()}.example`;
  return {
    title: name,
    department,
    content: html`<p class="trail"><a href="/northstar/products?department=${department}">${department}</a> /
      <a href="/northstar/products?department=${department}&category=${category}">${category}</a></p>
    <div class="product">
      ${picture(product)}
      <section>
        <h1>${name}</h1><p>${maker} · rated ${product.rating.toFixed(1)} of 5</p>
        <p><strong>${formatCents(product.priceCents)}</strong> ${availability(product)}</p>
        <p>${product.description}</p>
        <form method="post" action="${productPath(id)}/shortlist?listed=${!isShortlisted}"><button>${isShortlisted ? 'Remove from shortlist' : 'Add to shortlist'}</button></form>
      </section>
      <section>
        <h2>Specification</h2>
        <table>
          ${spec('item', 'Item no.', id)}${spec('weight', 'Shipping weight', `${product.weightGrams} g`)}
          ${powerWatts !== undefined && spec('power', 'Power draw', `${powerWatts} W`)}
          ${spec('returns', 'Return window', `${product.returnDays} days`)}
        </table>
        ${department === 'Electronics' && html`<p><a href="http://${makerHost}/datasheets/${id}">Full electrical datasheet, at ${makerHost}</a></p>`}
      </section>
    </div>
    <h2>From our buyers</h2>
    ${product.reviews.map(({ author, text }) => html`<blockquote><p>${text}</p><cite>${author}</cite></blockquote>`)}`,
  };
}
