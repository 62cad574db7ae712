import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import { formatCount } from '../../kit/index.ts';
import { type Author, yearOf } from '../../kit/papers.ts';
import { SHELVES, type State, type Work } from '../model.ts';

export function avatar({ name }: Author): Markup {
  return html`<span class="avatar" aria-hidden="true">${name.replace(/[^A-Z]/g, '')}</span>`;
}

export function authorCard(author: Author): Markup {
  return html`<a class="person" href="/citations/author/${author.id}">${avatar(author)}<span><b>${author.name}</b> <small>${author.institute}</small></span></a>`;
}

export function byline(work: Work): Markup {
  const names = work.authors.map(
    ({ id, name }, index) => html`${index > 0 && ', '}<a href="/citations/author/${id}">${name}</a>`,
  );
  return html`<p class="byline">${names} · ${yearOf(work)} · Draftshelf ${work.id}</p>`;
}

export function actions({ library }: State, { id, citations }: Work): Markup {
  const saved = library.find((entry) => entry.id === id);
  return html`<div class="actions">
    <a href="/citations/paper/${id}/cited-by">Cited by ${formatCount(citations)}</a>
    <details name="save">
      <summary role="button">${saved ? `★ Saved in ${saved.shelf}` : '☆ Save'}</summary>
      <form method="post" action="/citations/library/${id}">
        <label>Shelf <select name="shelf">${SHELVES.map((shelf) => html`<option ${shelf === saved?.shelf && 'selected'}>${shelf}</option>`)}</select></label>
        <button class="solid">${saved ? 'Move' : 'Add to library'}</button>
        ${saved && html`<button formaction="/citations/library/${id}/remove">Remove from library</button>`}
      </form>
    </details>
  </div>`;
}

export function workCard(state: State, work: Work): Markup {
  return html`<article>
    <h3><a href="/citations/paper/${work.id}">${work.title}</a></h3>${byline(work)}
    <p class="abstract">${work.abstract}</p>${actions(state, work)}
  </article>`;
}
