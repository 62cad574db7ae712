import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import { DEPARTMENTS, type Department, type State } from '../model.ts';
import { picture } from '../pictures.ts';
import { RANGES } from '../ranges.ts';

export interface View {
  title: string;
  department?: Department;
  query?: string;
  content: Markup;
}

export function layout(state: State, { department, query, content }: View): Markup {
  const link = (name: Department): Markup =>
    html`<a id="nav-${name.toLowerCase()}" class="${name === department ? 'current' : ''}" href="/northstar/products?department=${name}">${name}</a>`;
  return html`<header>
    <div class="bar">
      <a class="brand" href="/northstar/"><svg viewBox="0 0 24 24" width="26" aria-hidden="true"><path d="M12 0l2.6 9.4L24 12l-9.4 2.6L12 24l-2.6-9.4L0 12l9.4-2.6z" fill="#a8dcfa"/></svg>Northstar</a>
      <form role="search" action="/northstar/products">
        <input id="search" name="q" type="search" value="${query}" placeholder="Name, maker or item number" aria-label="Search the catalogue">
        <button id="search-go">Search</button>
      </form>
      <a href="/northstar/shortlist">Shortlist (${state.shortlist.length})</a>
    </div>
    <nav aria-label="Departments"><a id="nav-all" href="/northstar/products">All products</a>${DEPARTMENTS.map(link)}</nav>
  </header>
  <main>${content}</main>
  <footer>Northstar trade catalogue. Prices are per unit in US dollars, before tax and delivery.</footer>`;
}

export function homePage(): View {
  const shelf = (department: Department, row: number): Markup =>
    html`<h2>${department}</h2><div class="shelf">${RANGES.filter((range) => range.department === department).map(
      ({ category }, column) =>
        html`<a href="/northstar/products?department=${department}&category=${category}">${picture({ category, hue: 205 + row * 40 + column * 67 })}${category}</a>`,
    )}</div>`;
  return {
    title: 'Trade catalogue',
    content: html`<section class="intro"><h1>Everything a workplace runs on</h1>
      <p>Books, electronics and home goods for offices, schools and guest houses, with live stock from our warehouse.</p></section>
      ${DEPARTMENTS.map(shelf)}`,
  };
}

export function notFoundPage(): View {
  return {
    title: 'Page not found',
    content: html`<div class="empty"><h1>This page is not in the catalogue</h1><a href="/northstar/products">Browse all products</a></div>`,
  };
}
