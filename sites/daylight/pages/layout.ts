import { html } from 'hono/html';
import { formatCents, type Markup, type Person } from '../../kit/index.ts';
import { VISITS } from '../model.ts';

export interface View {
  title: string;
  content: Markup;
}

const CLINIC = html`<svg viewBox="0 0 380 220" aria-hidden="true">
  <circle cx="296" cy="62" r="44" fill="#ffe27a"/><path d="M30 62a16 16 0 0 1 22-16a22 22 0 0 1 42 2a12 12 0 0 1 4 24H40q-10 0-10-10" fill="#fff"/>
  <rect x="96" y="92" width="200" height="112" fill="#fffdf3"/><rect x="86" y="80" width="220" height="14" rx="7" fill="#4f9fd1"/>
  <path d="M114 120h44v38h-44zM234 120h44v38h-44z" fill="#bfe2f7"/><path d="M178 204v-44a18 18 0 0 1 36 0v44z" fill="#f6cf55"/>
  <path d="M196 106v22M185 117h22" stroke="#4f9fd1" stroke-width="7"/><path d="M52 204v-40" stroke="#9b8461" stroke-width="6"/>
  <circle cx="52" cy="150" r="28" fill="#9ccfa6"/><circle cx="326" cy="190" r="18" fill="#9ccfa6"/><rect x="10" y="202" width="360" height="10" rx="5" fill="#82bd90"/>
</svg>`;

export function layout(user: Person, { content }: View): Markup {
  return html`<header>
    <a class="brand" href="/daylight/"><svg viewBox="0 0 32 24" width="34" aria-hidden="true"><path d="M4 17a12 12 0 0 1 24 0z" fill="#f6cf55"/><path d="M1 22h30" stroke="#4f9fd1" stroke-width="3"/></svg>Daylight</a>
    <nav><a id="nav-book" href="/daylight/book">Book a visit</a><a href="/daylight/appointments">My appointments</a></nav>
    <span>Signed in as ${user.name}</span>
  </header>
  <main>${content}</main>
  <footer>Daylight Clinic · All times are in UTC · For anything urgent, call your local emergency number</footer>`;
}

export function homePage(): View {
  return {
    title: 'Clinic appointments',
    content: html`<section class="welcome">
      <div><h1>Unhurried care, at a time that suits you</h1>
        <p>Every visit is a full half hour with one clinician. You can cancel at any time, free of charge.</p>
        <a class="button" href="/daylight/book">See open dates</a></div>${CLINIC}
    </section>
    <h2>Visits and fees</h2>
    <div class="visits">${VISITS.map(
      ({ name, summary, feeCents }) =>
        html`<article class="panel"><h3>${name} <span>${formatCents(feeCents, { whole: true })}</span></h3><p>${summary}</p></article>`,
    )}</div>`,
  };
}

export function notFoundPage(): View {
  return {
    title: 'Page not found',
    content: html`<section class="panel narrow"><h1>We could not find that page</h1><a href="/daylight/book">See open dates</a></section>`,
  };
}
