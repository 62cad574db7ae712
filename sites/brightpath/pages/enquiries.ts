import { html } from 'hono/html';
import { formatDay, type Markup } from '../../kit/index.ts';
import type { Enquiry, State } from '../model.ts';
import type { View } from './layout.ts';

export function enquiriesPage({ drafts, enquiries }: State, notice?: string): View {
  const entry = ({ topic, company, day, message }: Enquiry, actions: Markup): Markup =>
    html`<article class="card entry"><div><h3>${topic}</h3><small>${company} · ${formatDay(day)}</small><p class="written">${message}</p></div>${actions}</article>`;
  const draft = (one: Enquiry): Markup =>
    entry(
      one,
      html`<a href="/brightpath/drafts/${one.id}">Edit</a>
      <form method="post" action="/brightpath/drafts/${one.id}/delete"><button class="quiet">Delete</button></form>`,
    );
  const sent = (one: Enquiry): Markup => entry(one, html`<a href="/brightpath/enquiries/${one.id}">${one.id}</a>`);
  return {
    title: 'Your enquiries',
    content: html`<div class="narrow"><h1>Your enquiries</h1>
      ${notice && html`<p class="refused" role="alert">${notice}</p>`}
      <h2>Drafts</h2>${drafts.length > 0 ? drafts.map(draft) : html`<p>You have no drafts.</p>`}
      <h2>Sent</h2>${enquiries.length > 0 ? enquiries.map(sent) : html`<p>You have not sent us anything yet.</p>`}
    </div>`,
  };
}

export function sentPage({ id, name, email, company, clientNumber, topic, message }: Enquiry): View {
  return {
    title: 'Enquiry sent',
    content: html`<section class="card narrow"><h1>Thank you, ${name}</h1>
      <p class="lead">Enquiry ${id} has been sent. We will reply to ${email} within two working days.</p>
      <h3>${topic}</h3><small>${company}${clientNumber && ` · ${clientNumber}`}</small><p class="written">${message}</p></section>`,
  };
}
