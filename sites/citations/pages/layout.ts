import { html } from 'hono/html';
import type { Markup, Person } from '../../kit/index.ts';
import type { Work } from '../model.ts';

export interface View {
  title: string;
  query?: string;
  /** The works whose citation counts the page shows. */
  counted?: Work[];
  content: Markup;
}

export function layout(user: Person, { query, content }: View): Markup {
  return html`<header>
    <a class="brand" href="/citations/">
      <svg viewBox="0 0 32 32" width="32" aria-hidden="true"><path d="M16 31V10m0 14-8-7m8 4 8-6" stroke="#14532d" stroke-width="2" fill="none"/><circle cx="16" cy="7" r="6" fill="#1f8a4c"/><circle cx="6" cy="15" r="5" fill="#63bd7f"/><circle cx="26" cy="14" r="5" fill="#3ea463"/></svg>Citegrove
    </a>
    <form role="search" action="/citations/search">
      <input name="q" value="${query}" placeholder="Search papers and authors" autocomplete="off"><button class="solid">Search</button>
    </form>
    <a href="/citations/library">My library</a><span class="muted">${user.name}</span>
  </header>
  <main>${content}</main>
  <footer>Counts include citations from journals, books and theses that have no record in Citegrove.</footer>`;
}

export function missingPage(): View {
  return {
    title: 'Not found',
    content: html`<h1>No record here</h1><p>Try the search, or go to the <a href="/citations/">home page</a>.</p>`,
  };
}
