import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import { formatCount } from '../../kit/index.ts';
import { SUBJECTS } from '../../kit/papers.ts';
import type { State, Work } from '../model.ts';
import { actions, authorCard, byline } from './cards.ts';
import type { View } from './layout.ts';

export function workPage(state: State, work: Work): View {
  return {
    title: work.title,
    counted: [work],
    content: html`<div class="split">
      <div>
        <p class="muted">${SUBJECTS[work.subject]}</p><h1>${work.title}</h1>${byline(work)}
        <p class="abstract">${work.abstract}</p>${actions(state, work)}
        <h2>Citations by year</h2>${chart(work)}
      </div>
      <aside><h2>Authors</h2>${work.authors.map(authorCard)}</aside>
    </div>`,
  };
}

/** A bar shows its figure under the pointer, or when it has the focus. */
function chart({ yearly }: Work): Markup {
  const most = Math.max(1, ...yearly.map(({ count }) => count));
  return html`<div class="chart">${yearly.map(
    ({ year, count }) => html`<div role="group" tabindex="0" aria-label="${year}">
      <span role="tooltip">${formatCount(count)} ${count === 1 ? 'citation' : 'citations'}</span><i style="height: ${Math.ceil((count / most) * 170)}px"></i>${year}
    </div>`,
  )}</div>`;
}
