import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import { SERVICES, type Service } from '../services.ts';
import type { View } from './layout.ts';

const SUNRISE = html`<svg class="sunrise" viewBox="0 0 420 250" aria-hidden="true">
  <rect width="420" height="250" fill="#ffdfb4"/><circle cx="270" cy="112" r="84" fill="#ffcf8a"/><circle cx="270" cy="112" r="54" fill="#ef6a50"/>
  <path d="M0 150q90-70 200-14t220-8v122H0z" fill="#f3ad7c"/><path d="M0 200q130-60 250-22t170-8v80H0z" fill="#d98560"/>
  <path d="M100 250q130-40 110-62t56-36q-52 16-26 34t-40 64z" fill="#fff6e8"/>
</svg>`;

function icon({ icon }: Service): Markup {
  return html`<svg class="icon" viewBox="0 0 48 48" aria-hidden="true"><path d="${icon}"/></svg>`;
}

export function homePage(): View {
  const card = (service: Service): Markup =>
    html`<article class="card">${icon(service)}<h3><a href="/brightpath/services/${service.id}">${service.name}</a></h3><p>${service.summary}</p></article>`;
  return {
    title: 'Consulting for growing companies',
    content: html`<section class="split">
      <div><h1>A clearer way through the next stage of growth</h1>
        <p class="lead">We join your team for a few weeks, fix one thing properly, and leave you able to run it without us.</p></div>
      ${SUNRISE}
    </section>
    <h2 id="services">What we do</h2><div class="services">${SERVICES.map(card)}</div>`,
  };
}

export function servicePage(service: Service): View {
  const { id, name, summary, weeks, steps, story } = service;
  return {
    title: name,
    content: html`<section class="split">
      <div>${icon(service)}<h1>${name}</h1><p class="lead">${summary} It usually takes ${weeks} weeks.</p>
        <ol>${steps.map((step) => html`<li>${step}</li>`)}</ol>
        <a class="button" href="/brightpath/contact?about=${id}">Ask about this service</a></div>
      <aside class="card">${SUNRISE}<h3>A recent project</h3><p>${story}</p></aside>
    </section>`,
  };
}
