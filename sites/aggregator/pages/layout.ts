import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import type { State } from '../model.ts';

export interface View {
  title: string;
  query?: string;
  content: Markup;
}

const TABS = ['top', 'new', 'ask', 'past', 'submit'];

export function layout({ me }: State, { title, query, content }: View): Markup {
  const tab = (name: string): Markup =>
    html`<a href="/aggregator/${name === 'top' ? '' : name}" class="${name === title ? 'current' : ''}">${name}</a>`;
  return html`<header class="bar">
    <a class="logo" href="/aggregator/">
      <svg viewBox="0 0 24 24" width="22" fill="none" stroke="currentColor" stroke-width="2.5" stroke-linejoin="round"><path d="M1 19h6l4-7 3 4 7-12M15 4h6v6"/></svg>Upwire
    </a>
    <nav>${TABS.map(tab)}</nav>
    <form role="search" action="/aggregator/search">
      <input name="q" value="${query}" placeholder="Search stories" autocomplete="off"><button>go</button>
    </form>
    <a href="/aggregator/user/${me}">@${me}</a>
  </header>
  <main>${content}</main>
  <footer>
    <span>Stories rank by points and freshness.</span>
    <a href="/aggregator/hidden">hidden stories</a>
  </footer>`;
}

export function notice(title: string, message: string): View {
  return {
    title,
    content: html`<h1>${title}</h1><p>${message} <a href="/aggregator/">Back to the top stories</a></p>`,
  };
}
