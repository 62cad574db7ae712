import { html } from 'hono/html';
import { capitalized, formatDay, type Markup } from '../../kit/index.ts';
import type { Article } from '../model.ts';

export function kicker({ section, subscribersOnly }: Article): Markup {
  return html`<p class="kicker">${section === 'home' ? 'Top story' : capitalized(section)}${subscribersOnly && html` <span>Subscribers</span>`}</p>`;
}

export function byline({ author, day }: Article): Markup {
  return html`<p class="byline">By ${author} · ${formatDay(day)}</p>`;
}

export function picture({ id }: Article): Markup {
  return html`<img src="/gbr/pictures/${id}.svg" alt="" width="640" height="360">`;
}

export function card(article: Article, style: 'lead' | 'tile' | 'row' | 'brief'): Markup {
  return html`<article class="card ${style}">
    ${style !== 'brief' && picture(article)}
    <div>
      ${kicker(article)}
      <h3><a href="/gbr/articles/${article.id}.html">${article.title}</a></h3>
      <p>${article.summary}</p>
      ${byline(article)}
    </div>
  </article>`;
}
