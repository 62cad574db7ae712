import { html } from 'hono/html';
import { formatCents, type Markup, type Person } from '../../kit/index.ts';
import { slotOf, when } from '../diary.ts';
import { type Booking, type Slot, type State, VISITS } from '../model.ts';
import type { View } from './layout.ts';

export function appointmentsPage(state: State, problem?: string): View {
  const entry = (booking: Booking): Markup => html`<article class="panel appointment">
    <div><h3>${booking.visit}</h3><p>${when(slotOf(state, booking))}</p></div>
    <a href="/daylight/appointments/${booking.id}">Receipt</a>
    <form class="cancel" method="post" action="/daylight/appointments/${booking.id}/cancel"><button>Cancel appointment</button></form>
  </article>`;
  const bookings = state.bookings.toSorted((a, b) => a.slotId.localeCompare(b.slotId));
  return {
    title: 'My appointments',
    content: html`<h1>My appointments</h1>
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      ${bookings.length > 0 ? bookings.map(entry) : html`<p class="panel">You have no appointments. <a href="/daylight/book">See open dates</a></p>`}`,
  };
}

export function receiptPage(user: Person, { id, visit, phone, note }: Booking, slot: Slot): View {
  const fee = VISITS.find(({ name }) => name === visit)?.feeCents ?? 0;
  return {
    title: `Receipt ${id}`,
    content: html`<section class="panel narrow"><h1>Your appointment is booked</h1>
      <dl>
        <dt>Receipt number</dt><dd id="receipt-number">${id}</dd>
        <dt>When</dt><dd>${when(slot)}</dd>
        <dt>Visit</dt><dd>${visit}</dd>
        <dt>Patient</dt><dd>${user.name}</dd>
        <dt>Reminders to</dt><dd>${phone.replace(/(\d{3})(\d{3})/, '($1) $2-')}</dd>
        ${note && html`<dt>Note</dt><dd class="written">${note}</dd>`}
        <dt>Fee</dt><dd>${formatCents(fee)}</dd>
      </dl>
      <p class="panel sunny">This receipt is simulated. No payment was taken.</p>
    </section>`,
  };
}
