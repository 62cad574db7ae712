import { html } from 'hono/html';
import type { Markup, Paged } from '../../kit/index.ts';
import { formatCount } from '../../kit/index.ts';
import type { Author } from '../../kit/papers.ts';
import { type Filters, SHELVES, type Shelf, SORTS, type State, type Work } from '../model.ts';
import { authorCard, workCard } from './cards.ts';
import type { View } from './layout.ts';

const YEARS = [2025, 2024, 2023, 2022, 2021, 2020, 2019];

type Parameters = Record<string, string | number | undefined>;

function link(parameters: Parameters, words: string, isCurrent = false): Markup {
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return html`<a href="?${new URLSearchParams(given).toString()}" aria-current="${String(isCurrent)}">${words}</a>`;
}

function results(state: State, { items, page, pages }: Paged<Work>, parameters: Parameters): Markup {
  if (items.length === 0) return html`<p>No papers to show.</p>`;
  return html`${items.map((work) => workCard(state, work))}
    <p class="pager">${page > 1 && link({ ...parameters, page: page - 1 }, 'Previous')}<span>Page ${page} of ${pages}</span>${page < pages && link({ ...parameters, page: page + 1 }, 'Next')}</p>`;
}

function filtered(state: State, { query, since, sort }: Filters, paged: Paged<Work>, heading: Markup): Markup {
  const now = { q: query, since, sort };
  return html`<div class="columns">
    <nav aria-label="Filters">
      <h2>Published</h2>${link({ ...now, since: undefined }, 'Any year', !since)}
      ${YEARS.map((year) => link({ ...now, since: year }, `Since ${year}`, year === since))}
      <h2>Sort by</h2>${Object.entries(SORTS).map(([key, words]) => link({ ...now, sort: key }, words, key === sort))}
    </nav>
    <div>${heading}<p class="muted">Records found: ${paged.total}</p>${results(state, paged, now)}</div>
  </div>`;
}

export function homePage(state: State): View {
  const newest = state.works.toSorted((a, b) => b.day.localeCompare(a.day)).slice(0, 4);
  return {
    title: 'Home',
    counted: newest,
    content: html`<section class="hero"><h1>See where an idea took root</h1><p>Find a paper, follow its citations forward, and keep what matters in your library.</p><a href="/citations/search?sort=cited">Browse the most cited papers</a></section>
      <div class="split"><div><h2>Newly indexed</h2>${newest.map((work) => workCard(state, work))}</div><aside>${followed(state)}</aside></div>`,
  };
}

function followed({ authors, following }: State): Markup {
  const cards = authors.filter(({ id }) => following.some((one) => one.id === id)).map(authorCard);
  return html`<h2>Authors you follow</h2>${cards.length > 0 ? cards : html`<p class="muted">No one yet.</p>`}`;
}

export function searchPage(
  state: State,
  filters: Filters,
  paged: Paged<Work>,
  authors: Author[],
  problem?: string,
): View {
  const heading = html`<h1>${filters.query ? `Results for “${filters.query}”` : 'All papers'}</h1>
    ${problem && html`<p role="alert">${problem}</p>`}
    ${authors.length > 0 && html`<section class="people" aria-label="Author profiles">${authors.map(authorCard)}</section>`}`;
  return {
    title: 'Search',
    query: filters.query,
    counted: paged.items,
    content: filtered(state, filters, paged, heading),
  };
}

export function citedByPage(state: State, work: Work, filters: Filters, paged: Paged<Work>): View {
  const heading = html`<h1>Papers that cite <a href="/citations/paper/${work.id}">${work.title}</a></h1>
    <p>Cited by ${formatCount(work.citations)}. Citing papers with a record in Citegrove are listed here.</p>`;
  return {
    title: `Citing ${work.title}`,
    counted: [work, ...paged.items],
    content: filtered(state, filters, paged, heading),
  };
}

export function libraryPage(state: State, shelf: Shelf | undefined, paged: Paged<Work>): View {
  const sizeOf = (name: Shelf): number => state.library.filter((entry) => entry.shelf === name).length;
  return {
    title: 'My library',
    counted: paged.items,
    content: html`<div class="columns">
      <nav aria-label="Library">
        <h2>Shelves</h2>${link({}, `All (${state.library.length})`, !shelf)}
        ${SHELVES.map((name) => link({ shelf: name }, `${name} (${sizeOf(name)})`, name === shelf))}
      </nav>
      <div><h1>${shelf ?? 'My library'}</h1>${results(state, paged, { shelf })}${followed(state)}</div>
    </div>`,
  };
}
