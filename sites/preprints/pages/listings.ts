import { html } from 'hono/html';
import { counted, formatDay, type Markup, type Paged } from '../../kit/index.ts';
import { SUBJECTS, type Subject } from '../../kit/papers.ts';
import { ORDERS, type Preprint, SEARCH_FIELDS, type Search, type State } from '../model.ts';
import { authorLinks, options, type View } from './layout.ts';

function entries(papers: Preprint[], extra?: (paper: Preprint) => Markup): Markup[] {
  return papers.map(
    (paper) => html`<article class="entry">
      <code>${paper.id}</code>
      <div>
        <h3><a href="/preprints/abs/${paper.id}">${paper.title}</a></h3>${authorLinks(paper)}
        <p class="muted">${SUBJECTS[paper.subject]} · first submitted ${formatDay(paper.day)} · latest version v${paper.versions.length}</p>
        <details><summary>Abstract</summary><p class="abstract">${paper.abstract}</p></details>
      </div>
      ${extra?.(paper)}
    </article>`,
  );
}

function pager({ page, pages }: Paged<Preprint>, parameters: Record<string, string> = {}): Markup {
  const turn = (to: number, words: string): Markup =>
    html`<a href="?${new URLSearchParams({ ...parameters, page: String(to) }).toString()}">${words}</a>`;
  return html`<p class="pager">${page > 1 && turn(page - 1, 'Previous')}<span>Page ${page} of ${pages}</span>${page < pages && turn(page + 1, 'Next')}</p>`;
}

export function homePage({ preprints }: State, { items }: Paged<Preprint>): View {
  return {
    title: 'Open preprints',
    content: html`<h1>Research, as soon as it is written</h1>
      <p>Draftshelf keeps every version of every paper, free to read and to cite.</p>
      <div class="subjects">${Object.entries(SUBJECTS).map(
        ([id, name]) =>
          html`<a href="/preprints/list/${id}"><b>${name}</b>${preprints.filter(({ subject }) => subject === id).length} papers</a>`,
      )}</div>
      <h2>Latest submissions</h2>${entries(items)}`,
  };
}

export function subjectPage(subject: Subject, paged: Paged<Preprint>): View {
  return {
    title: SUBJECTS[subject],
    content: html`<h1>${SUBJECTS[subject]}</h1><p class="muted">${paged.total} papers, newest first</p>${entries(paged.items)}${pager(paged)}`,
  };
}

export function searchPage({ query, field, subject, order }: Search, paged: Paged<Preprint>, problem?: string): View {
  return {
    title: 'Search',
    content: html`<h1>${counted(paged.total, 'result')}${query && ` for “${query}”`}</h1>
      <form class="refine" action="/preprints/search">
        <label>Terms <input name="q" value="${query}"></label>
        <label>Field <select name="field">${options(SEARCH_FIELDS, field)}</select></label>
        <label>Subject <select name="subject">${options({ '': 'Any', ...SUBJECTS }, subject)}</select></label>
        <label>Order <select name="order">${options(ORDERS, order)}</select></label>
        <button>Refine</button>
      </form>
      ${paged.total === 0 ? html`<p>${problem ?? 'No paper matches. Try fewer words, or another field.'}</p>` : [...entries(paged.items), pager(paged, { q: query, field, subject: subject ?? '', order })]}`,
  };
}

export function bookmarksPage(paged: Paged<Preprint>): View {
  const remove = ({ id }: Preprint): Markup =>
    html`<form method="post" action="/preprints/bookmarks/${id}/remove?from=list"><button>Remove</button></form>`;
  return {
    title: 'Bookmarks',
    content: html`<h1>Your bookmarks</h1>
      ${paged.total === 0 ? html`<p>Bookmark a paper from its own page.</p>` : [...entries(paged.items, remove), pager(paged)]}`,
  };
}
