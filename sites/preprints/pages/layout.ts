import { html } from 'hono/html';
import type { Markup, Person } from '../../kit/index.ts';
import { authorNames, type Paper, SUBJECTS } from '../../kit/papers.ts';
import { SEARCH_FIELDS } from '../model.ts';

export interface View {
  title: string;
  content: Markup;
}

export function layout(user: Person, { content }: View): Markup {
  return html`<header>
    <a class="brand" href="/preprints/">
      <svg viewBox="0 0 30 26" width="30" aria-hidden="true" fill="currentColor"><path d="M2 4h5v17H2zM9 1h5v20H9zM16 5l5-1 5 16-5 1zM0 23h30v3H0z"/></svg>Draftshelf
    </a>
    <form role="search" action="/preprints/search">
      <input name="q" placeholder="Id, author or words" autocomplete="off">
      <select name="field" aria-label="Search in">${options(SEARCH_FIELDS)}</select>
      <button>Search</button>
    </form>
  </header>
  <nav aria-label="Subjects">
    ${Object.entries(SUBJECTS).map(([id, name]) => html`<a href="/preprints/list/${id}">${name}</a>`)}
    <span>${user.name}</span><a href="/preprints/bookmarks">Bookmarks</a>
  </nav>
  <main>${content}</main>
  <footer>Papers on Draftshelf are posted by their authors and have not been peer reviewed.</footer>`;
}

export function options(labels: Record<string, string>, chosen?: string): Markup[] {
  return Object.entries(labels).map(
    ([value, label]) => html`<option value="${value}" ${value === chosen && 'selected'}>${label}</option>`,
  );
}

export function authorLinks(paper: Paper): Markup {
  return html`<p class="authors">${authorNames(paper).map(
    (name, index) =>
      html`${index > 0 && ', '}<a href="/preprints/search?field=author&q=${encodeURIComponent(name)}">${name}</a>`,
  )}</p>`;
}

export function missingPage(): View {
  return {
    title: 'Not found',
    content: html`<h1>Nothing on this shelf</h1><p>Check the address, or <a href="/preprints/search">search for the paper</a>.</p>`,
  };
}
