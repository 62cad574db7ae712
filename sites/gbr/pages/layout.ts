import { html } from 'hono/html';
import { capitalized, formatDay, type Markup, type World } from '../../kit/index.ts';
import { type Article, type Events, SECTIONS, type State } from '../model.ts';

export interface View {
  title: string;
  section?: Article['section'];
  /** Opens the search bar with this text. */
  query?: string;
  content: Markup;
}

export function layout({ state, today }: World<State, Events>, { section, query, content }: View): Markup {
  const link = (name: Article['section']): Markup =>
    html`<a href="/gbr/${name === 'home' ? '' : `${name}.html`}" class="${name === section ? 'current' : ''}">${capitalized(name)}</a>`;
  return html`<header class="masthead">
    <time>${formatDay(today, { dateStyle: 'full' })}</time>
    <a class="nameplate" href="/gbr/">Ledger <em>&amp;</em> Latitude</a>
    <div class="reader">
      <button id="search-toggle" aria-label="Open search">
        <svg viewBox="0 0 20 20" width="18" fill="none" stroke="currentColor" stroke-width="2"><circle cx="8.5" cy="8.5" r="6"/><path d="m13 13 5 5"/></svg>
      </button>
      ${state.session.signedIn ? html`<a href="/gbr/account.html">My account</a>` : html`<a href="/gbr/signin.html">Sign in</a>`}
      <a class="solid" href="/gbr/subscribe.html">Subscribe</a>
    </div>
    <nav aria-label="Sections">${link('home')}${SECTIONS.map(link)}</nav>
  </header>
  <form id="search-form" role="search" action="/gbr/search.html" ${query === undefined && 'hidden'}>
    <input id="search-input" name="q" type="text" value="${query}" placeholder="Search headlines and writers" autocomplete="off">
    <button id="search-submit" class="solid">Search</button>
  </form>
  <main>${content}</main>
  <footer>
    <span class="nameplate">Ledger <em>&amp;</em> Latitude</span>
    <p>Trade, money and work, reported daily since 1921.</p>
    <a href="/gbr/subscribe.html">See subscription plans</a>
  </footer>`;
}

export function notFoundPage(): View {
  return {
    title: 'Page not found',
    content: html`<div class="narrow"><h1>We could not find that page</h1><p>It may have moved. Try the search, or go to the <a href="/gbr/">front page</a>.</p></div>`,
  };
}
