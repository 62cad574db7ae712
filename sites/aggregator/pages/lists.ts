import { html } from 'hono/html';
import { counted, formatDay, type Markup, type Paged } from '../../kit/index.ts';
import type { State, Story } from '../model.ts';
import type { View } from './layout.ts';
import { storyRow } from './parts.ts';

export const PAGE_SIZE = 15;

export interface Listing {
  title: string;
  paged: Paged<Story>;
  /** This page's path and query. */
  here: string;
  heading?: Markup;
}

export function listPage(state: State, { title, paged: { items, page, pages }, here, heading }: Listing): View {
  const turn = (to: number, label: string): Markup => {
    const query = new URLSearchParams(here.split('?')[1]);
    query.set('p', String(to));
    return html`<a href="?${query.toString()}">${label}</a>`;
  };
  return {
    title,
    content: html`${heading}
      ${items.map((story, index) => storyRow(state, story, here, (page - 1) * PAGE_SIZE + index + 1))}
      ${items.length === 0 && html`<p class="note">No stories here.</p>`}
      ${pages > 1 && html`<nav class="pager">${page > 1 && turn(page - 1, '← previous')}<span>page ${page} of ${pages}</span>${page < pages && turn(page + 1, 'more →')}</nav>`}`,
  };
}

export function pastHeading(day: string, daysWithStories: string[]): Markup {
  const earlier = daysWithStories.findLast((one) => one < day);
  const later = daysWithStories.find((one) => one > day);
  return html`<div class="heading">
    <h1>Stories from ${formatDay(day, { dateStyle: 'full' })}</h1>
    ${earlier && html`<a href="?day=${earlier}">← earlier</a>`}${later && html`<a href="?day=${later}">later →</a>`}
  </div>`;
}

export function searchHeading(query: string, total: number, problem?: string): Markup {
  return html`<div class="heading"><h1>${counted(total, 'result')}${query && ` for “${query}”`}, newest first</h1></div>
    ${problem && html`<p class="note" role="alert">${problem}</p>`}`;
}
