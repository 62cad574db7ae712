import { html } from 'hono/html';
import type { State } from '../model.ts';
import { linkTo, longDate, type View } from './layout.ts';

export function watchlistPage({ articles, watchlist }: State, notice?: string): View {
  const rows = articles
    .flatMap((article) => watchlist.filter(({ id }) => id === article.id).map(({ until }) => ({ ...article, until })))
    .sort((a, b) => b.lastEdit.day.localeCompare(a.lastEdit.day))
    .map(
      ({ id, title, lastEdit, until }) => html`<tr>
        <td><input type="checkbox" name="id" value="${id}" aria-label="Select ${title}"></td><td>${linkTo(title)}</td>
        <td>${longDate(lastEdit.day)}</td><td>${lastEdit.editor}: <i class="summary">${lastEdit.summary}</i></td>
        <td>${until ? longDate(until) : 'No end'}</td>
      </tr>`,
    );
  const table = html`<form method="post" action="/encyclopedia/watchlist">
    <table class="watchlist"><tr><td></td><th>Page</th><th>Last edited</th><th>Change</th><th>Watched until</th></tr>${rows}</table>
    <button>Remove selected pages</button>
  </form>`;
  return {
    title: 'Watchlist',
    content: html`<h1>Watchlist</h1>${notice && html`<p class="notice" role="status">${notice}</p>`}
      ${rows.length > 0 ? table : html`<p>You are not watching any page. Use the star beside an article’s title.</p>`}`,
  };
}
