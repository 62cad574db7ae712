import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import { type Article, type State, WATCH_PERIODS, type Watch } from '../model.ts';
import { hrefOf, idOf, NAMESAKES } from '../titles.ts';
import { figureOf } from './figures.ts';
import { categoryLink, linked, linkTo, longDate, type View } from './layout.ts';

export function articlePage({ articles, watchlist }: State, article: Article): View {
  const { id, title, tagline, lead, sections, categories, lastEdit } = article;
  const watch = watchlist.find((one) => one.id === id);
  const term = NAMESAKES.find((word) => title.split(' ').includes(word));
  const related = articles.filter((other) => other.id !== id && other.categories[0] === categories[0]).slice(0, 4);
  const headings = [...Object.keys(sections), 'See also'];
  return {
    title,
    contents: html`<nav aria-label="Contents"><b>Contents</b>${headings.map((heading, index) => html`<a href="#${idOf(heading)}">${index + 1} ${heading}</a>`)}</nav>`,
    content: html`<div class="heading"><h1>${title}</h1>${watchMenu(article, watch)}</div>
      <p class="muted">${tagline}</p>
      ${watch && html`<p class="notice" role="status">This page is on your watchlist ${watch.until ? `until ${longDate(watch.until)}` : 'permanently'}.</p>`}
      <article>
        ${infobox(article)}
        ${term && html`<p class="hatnote">Other pages share this name: see ${linkTo(term, `${term} (disambiguation)`)}.</p>`}
        <p class="lead">${linked(lead)}</p>
        ${Object.entries(sections).map(([heading, text]) => html`<h2 id="${idOf(heading)}">${heading}</h2><p>${linked(text)}</p>`)}
        <h2 id="See_also">See also</h2>
        <ul>${related.map((other) => html`<li>${linkTo(other.title)}</li>`)}<li>More in ${categoryLink(categories[0] ?? '')}</li></ul>
      </article>
      <p class="categories">Categories: ${categories.map(categoryLink)}</p>
      <p class="muted">Last edited on ${longDate(lastEdit.day)} by ${lastEdit.editor}.</p>`,
  };
}

function watchMenu({ title }: Article, watch: Watch | undefined): Markup {
  return html`<details class="watch">
    <summary role="button">${watch ? '★ Watching' : '☆ Watch'}</summary>
    <form method="post" action="${hrefOf(title)}/watch">
      <label>Watch this page <select name="period">${Object.keys(WATCH_PERIODS).map((period) => html`<option>${period}</option>`)}</select></label>
      <button>${watch ? 'Change period' : 'Add to watchlist'}</button>
      ${watch && html`<button formaction="${hrefOf(title)}/unwatch">Stop watching</button>`}
    </form>
  </details>`;
}

function infobox(article: Article): Markup {
  const { title, life, facts } = article;
  const figure = figureOf(article);
  const event = (name: string, day: string, place: string): Markup =>
    html`<tr><th scope="row">${name}</th><td><time>${longDate(day)}</time><br>${place}</td></tr>`;
  return html`<table class="infobox">
    <caption>${title.replace(/ \(.*/, '')}</caption>
    ${figure && html`<tr><td colspan="2">${figure}</td></tr>`}
    ${life && [event('Born', life.born, life.bornIn), event('Died', life.died, life.diedIn)]}
    ${Object.entries(facts).map(([name, value]) => html`<tr><th scope="row">${name}</th><td>${linked(value)}</td></tr>`)}
  </table>`;
}

export function disambiguationPage(term: string, meanings: Article[]): View {
  return {
    title: `${term} (disambiguation)`,
    content: html`<h1>${term}</h1><p>Several articles go by the name <b>${term}</b>:</p>
      <ul>${meanings.map(({ title, tagline }) => html`<li>${linkTo(title)} – ${tagline}</li>`)}</ul>
      <p class="hatnote">This is a disambiguation page. You can also <a href="/encyclopedia/search?q=${term}&page=1">find every article that mentions ${term}</a>.</p>`,
  };
}
