import { html } from 'hono/html';
import { type Markup, type Paged, required } from '../../kit/index.ts';
import { type Article, CATEGORIES, type Category, type State } from '../model.ts';
import { byTitle, plainText } from '../titles.ts';
import { figureOf } from './figures.ts';
import { categoryLink, linked, linkTo, longDate, type View } from './layout.ts';

const CURIOSITIES = [
  '[[Helium]] was noticed in the Sun before anyone found it on Earth.',
  'The notes that [[Ada Lovelace]] added to a translation outgrew the original.',
  '[[Neptune]] was located by calculation before it was recognised in a telescope.',
  'A city in Arizona owes [[Phoenix (city)|its name]] to a set of abandoned canals.',
];

function membersOf({ articles }: State, category: Category): Article[] {
  return articles.filter(({ categories }) => categories.includes(category));
}

function categoryList(state: State): Markup {
  return html`<ul>${CATEGORIES.map((category) => html`<li>${categoryLink(category)} (${membersOf(state, category).length})</li>`)}</ul>`;
}

function alphabetical(articles: Article[]): Markup {
  const sorted = byTitle(articles);
  const letters = [...new Set(sorted.map(({ title }) => title.charAt(0)))];
  return html`<div class="alphabet">${letters.map(
    (letter) =>
      html`<section><h3>${letter}</h3><ul>${sorted.filter(({ title }) => title.startsWith(letter)).map(({ title }) => html`<li>${linkTo(title)}</li>`)}</ul></section>`,
  )}</div>`;
}

export function homePage(state: State): View {
  const featured = required(
    state.articles.find(({ id }) => id === state.featuredId),
    'a featured article',
  );
  const recent = state.articles.toSorted((a, b) => b.lastEdit.day.localeCompare(a.lastEdit.day)).slice(0, 5);
  return {
    title: 'Main page',
    content: html`<h1>Welcome to Lorebank</h1>
      <p class="muted">${state.articles.length} articles on science, computing, myth and places</p>
      <div class="panels">
        <section><h2>Featured article</h2>${figureOf(featured)}<p class="lead">${linked(featured.lead)}</p><p>Read on: ${linkTo(featured.title)}</p></section>
        <section><h2>Curiosities</h2><ul>${CURIOSITIES.map((text) => html`<li>${linked(text)}</li>`)}</ul></section>
        <section><h2>Browse by category</h2>${categoryList(state)}</section>
        <section><h2>Lately edited</h2><ul>${recent.map(({ title, lastEdit }) => html`<li>${linkTo(title)} <span class="muted">${longDate(lastEdit.day)}</span></li>`)}</ul></section>
      </div>`,
  };
}

export function indexPage({ articles }: State): View {
  return { title: 'All articles', content: html`<h1>All articles</h1>${alphabetical(articles)}` };
}

export function categoriesPage(state: State): View {
  return { title: 'Categories', content: html`<h1>Categories</h1>${categoryList(state)}` };
}

export function categoryPage(state: State, category: Category): View {
  const members = membersOf(state, category);
  return {
    title: `Category: ${category}`,
    content: html`<h1>Category: ${category}</h1><p class="muted">${members.length} articles</p>${alphabetical(members)}`,
  };
}

export function searchPage(query: string, { items, page, pages, total }: Paged<Article>, problem?: string): View {
  const turn = (to: number, words: string): Markup =>
    html`<a href="/encyclopedia/search?q=${encodeURIComponent(query)}&page=${to}">${words}</a> `;
  return {
    title: 'Search results',
    query,
    content: html`<h1>Search results</h1>
      <p class="muted">${query ? `Articles that match “${query}”: ${total}` : 'Type a name or a few words in the search box.'}</p>
      ${query && total === 0 && html`<p class="notice">${problem ?? 'An article must hold every word. Try fewer, or check the spelling.'}</p>`}
      ${items.map(({ title, lead }) => html`<div class="result"><h3>${linkTo(title)}</h3><p class="lead">${plainText(lead)}</p></div>`)}
      <p>${page > 1 && turn(page - 1, 'Previous page')}${page < pages && turn(page + 1, 'Next page')}</p>`,
  };
}
