import { html } from 'hono/html';
import { monthGrid } from '../../kit/common/dates.ts';
import { formatCents, formatDay, type Markup, type Person, required } from '../../kit/index.ts';
import { bookingAt, longDay, when } from '../diary.ts';
import { type Slot, type State, VISITS } from '../model.ts';
import type { View } from './layout.ts';

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

export function calendarPage(state: State, chosen?: string): View {
  const first = required(state.slots[0], 'a slot').day;
  const cell = (day: string): Markup => {
    const number = day.slice(0, 7) === first.slice(0, 7) ? Number(day.slice(8)) : '';
    if (!state.slots.some((slot) => slot.day === day)) return html`<span>${number}</span>`;
    return html`<a id="day-${day}" class="${day === chosen ? 'chosen' : ''}" href="/daylight/book/${day}" aria-label="${longDay(day)}">${number}</a>`;
  };
  const times = state.slots.filter(({ day }) => day === chosen).map((slot) => timeRow(state, slot));
  return {
    title: 'Book a visit',
    content: html`<h1>Book a visit</h1><div class="columns">
      <section class="panel"><h2>${formatDay(first, { month: 'long', year: 'numeric' })}</h2>
        <div class="month">${WEEKDAYS.map((name) => html`<b>${name}</b>`)}${monthGrid(first).map(cell)}</div>
        <p>The clinic is taking bookings for the marked days only.</p></section>
      <section class="panel">${chosen ? html`<h2>${longDay(chosen)}</h2><ul class="times">${times}</ul>` : html`<h2>Times</h2><p>Choose a marked day to see its times.</p>`}</section>
    </div>`,
  };
}

function timeRow(state: State, slot: Slot): Markup {
  const own = bookingAt(state, slot);
  const time = html`<strong>${slot.time} UTC</strong>`;
  if (own)
    return html`<li class="own">${time} <a href="/daylight/appointments/${own.id}">Your appointment: ${own.visit}</a></li>`;
  if (slot.taken) return html`<li class="taken">${time} <span>Taken</span></li>`;
  return html`<li>${time} <a id="slot-${slot.id}" class="button" href="/daylight/slots/${slot.id}">Choose</a></li>`;
}

export function detailsPage(user: Person, slot: Slot, values: Record<string, unknown> = {}, problem?: string): View {
  const option = ({ name, feeCents }: (typeof VISITS)[number]): Markup =>
    html`<option value="${name}" ${name === values.visit && 'selected'}>${name} (${formatCents(feeCents, { whole: true })})</option>`;
  return {
    title: 'Your details',
    content: html`<h1>Your details</h1><div class="columns">
      <form class="panel details" method="post" action="/daylight/appointments">
        ${problem && html`<p class="problem" role="alert">Not booked. ${problem}</p>`}
        <input type="hidden" name="slotId" value="${slot.id}">
        <label for="visit">Type of visit</label>
        <select id="visit" name="visit" required><option value="">Choose one</option>${VISITS.map(option)}</select>
        <label for="phone">Phone for reminders (required)</label>
        <input id="phone" name="phone" type="tel" value="${values.phone}" required>
        <label for="note">Note for the clinician (optional)</label>
        <textarea id="note" name="note" rows="3" maxlength="300">${values.note}</textarea>
        <button id="confirm">Confirm booking</button>
      </form>
      <aside class="panel sunny"><h2>${when(slot)}</h2><p>30 minutes, for ${user.name} (${user.email}).</p>
        <a href="/daylight/book/${slot.day}">Choose another time</a></aside>
    </div>`,
  };
}

export function unavailablePage(slot: Slot, obstacle: string): View {
  return {
    title: 'Time not available',
    content: html`<section class="panel narrow"><h1>${when(slot)}</h1><p class="problem">${obstacle}</p>
      <a href="/daylight/book/${slot.day}">Choose another time</a></section>`,
  };
}
