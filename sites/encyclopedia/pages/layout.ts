import { html } from 'hono/html';
import { formatDay, type Markup, type Person } from '../../kit/index.ts';
import { hrefOf, idOf, LINK } from '../titles.ts';

export interface View {
  title: string;
  query?: string;
  /** Goes under the site's links, in the left column. */
  contents?: Markup;
  content: Markup;
}

export function layout(user: Person, { query, contents, content }: View): Markup {
  return html`<header class="top">
    <a class="brand" href="/encyclopedia/">
      <svg viewBox="0 0 40 32" width="40" aria-hidden="true" fill="#f6f2e8" stroke="#27324a" stroke-width="1.6"><path d="M20 6C15 2 8 2 2 4v23c6-2 13-2 18 2 5-4 12-4 18-2V4c-6-2-13-2-18 2zv23M7 10h8M7 15h8M7 20h8M25 10h8M25 15h8"/></svg>
      <span>Lorebank<small>The readers’ encyclopedia</small></span>
    </a>
    <form role="search" action="/encyclopedia/search">
      <input name="q" value="${query}" placeholder="Search Lorebank" autocomplete="off" role="combobox" aria-expanded="false" aria-controls="suggestions">
      <button>Search</button>
      <div id="suggestions" role="listbox" hidden></div>
    </form>
    <div class="reader"><span>${user.name}</span><a href="/encyclopedia/watchlist">Watchlist</a></div>
  </header>
  <div class="columns">
    <aside>
      <nav aria-label="Site">
        <a href="/encyclopedia/">Main page</a><a href="/encyclopedia/categories">Categories</a>
        <a href="/encyclopedia/index">All articles</a><a href="/encyclopedia/random">Random article</a>
      </nav>
      ${contents}
    </aside>
    <main>${content}</main>
  </div>
  <footer>Lorebank is written and corrected by its readers.</footer>`;
}

export function linkTo(title: string, words = title): Markup {
  return html`<a href="${hrefOf(title)}">${words}</a>`;
}

export function categoryLink(category: string): Markup {
  return html`<a href="/encyclopedia/category/${idOf(category)}">${category}</a>`;
}

/** A text with its `[[links]]` made real. Splitting gives the text, the title and the words in turn. */
export function linked(text: string): Markup {
  const parts = text.split(LINK);
  return html`${parts.map((part, index) => {
    if (index % 3 === 0) return part;
    return index % 3 === 1 && linkTo(part, parts[index + 1]);
  })}`;
}

export function longDate(day: string): string {
  return `${Number(day.slice(8))} ${formatDay(day, { month: 'long', year: 'numeric' })}`;
}

export function missingPage(): View {
  return {
    title: 'No such page',
    content: html`<h1>No such page</h1><p>Lorebank has no page of this name. Try the search, or the <a href="/encyclopedia/index">list of all articles</a>.</p>`,
  };
}
