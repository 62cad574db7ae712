import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import { capitalized } from '../../kit/index.ts';
import type { Article, Quote, Section, State } from '../model.ts';
import { card } from './cards.ts';
import type { View } from './layout.ts';

function inSection({ articles }: State, section: Article['section']): Article[] {
  return articles.filter((article) => article.section === section);
}

function front([lead, ...rest]: Article[]): Markup {
  return html`<div class="front">${lead && card(lead, 'lead')}<div>${rest.map((article) => card(article, 'brief'))}</div></div>`;
}

export function homePage(state: State): View {
  const strip = (section: Section): Markup => html`<section>
    <h2 class="rule"><a href="/gbr/${section}.html">More in ${capitalized(section)}</a></h2>
    <div class="tiles">${inSection(state, section).map((article) => card(article, 'tile'))}</div>
  </section>`;
  return {
    title: 'World business news',
    section: 'home',
    content: html`${front(inSection(state, 'home'))}${strip('world')}${strip('business')}${strip('opinion')}`,
  };
}

export function sectionPage(state: State, section: Section): View {
  const tables =
    section === 'markets' &&
    html`<div class="quotes">${quoteTable(state, 'Indices')}${quoteTable(state, 'Commodities')}</div>`;
  return {
    title: capitalized(section),
    section,
    content: html`<h1>${capitalized(section)}</h1>${tables}${front(inSection(state, section))}`,
  };
}

function quoteTable({ quotes }: State, group: Quote['group']): Markup {
  const row = ({ id, last, changePercent }: Quote): Markup => html`<tr>
    <td>${id}</td>
    <td>${last.toLocaleString('en-US', { minimumFractionDigits: 2 })}</td>
    <td class="${changePercent < 0 ? 'down' : 'up'}">${changePercent < 0 ? '−' : '+'}${Math.abs(changePercent).toFixed(2)}%</td>
  </tr>`;
  return html`<table aria-label="${group}">
    <thead><tr><th>${group}</th><th>Last</th><th>Today</th></tr></thead>
    <tbody>${quotes.filter((quote) => quote.group === group).map(row)}</tbody>
  </table>`;
}

export function searchPage(query: string, results: Article[], problem?: string): View {
  const count = results.length === 1 ? '1 result' : `${results.length || 'No'} results`;
  return {
    title: 'Search',
    query,
    content: html`<div class="narrow">
      <h1>${query ? `${count} for “${query}”` : 'Search'}</h1>
      ${results.length === 0 && html`<p>${problem ?? 'Try a company, a commodity or the name of a writer.'}</p>`}
      ${results.map((article) => card(article, 'row'))}
    </div>`,
  };
}
