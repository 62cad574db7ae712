import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';

export interface View {
  title: string;
  content: Markup;
}

export function layout({ content }: View): Markup {
  return html`<header>
    <a class="brand" href="/brightpath/"><svg viewBox="0 0 32 32" width="32" aria-hidden="true"><circle cx="16" cy="16" r="16" fill="#ef6a50"/><path d="M9 30q14-7 7-12t5-9" fill="none" stroke="#fff3df" stroke-width="4" stroke-linecap="round"/></svg>Brightpath</a>
    <nav>
      <a href="/brightpath/#services">Services</a>
      <a href="/brightpath/enquiries">Your enquiries</a>
      <a id="nav-contact" class="button" href="/brightpath/contact">Contact us</a>
    </nav>
  </header>
  <main>${content}</main>
  <footer>Brightpath Consulting · Practical help for companies of 10 to 200 people</footer>`;
}

export function notFoundPage(): View {
  return {
    title: 'Page not found',
    content: html`<section class="card narrow"><h1>This path leads nowhere</h1><a href="/brightpath/">Back to the home page</a></section>`,
  };
}
