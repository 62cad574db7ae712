import { html } from 'hono/html';
import type { Article, State } from '../model.ts';
import { search } from '../search.ts';
import { TOPICS } from '../stories.ts';
import { byline, card, kicker, picture } from './cards.ts';
import type { View } from './layout.ts';

export function articlePage(state: State, article: Article, isOpen: boolean): View {
  const { id, title, summary, paragraphs, figure, section } = article;
  const isSaved = state.session.signedIn && state.saved.some((entry) => entry.id === id);
  const body = isOpen
    ? html`<aside class="figure" aria-label="In one figure"><small>In one figure</small><strong>${figure.value}</strong>${figure.caption}</aside>
        ${paragraphs.map((text) => html`<p>${text}</p>`)}`
    : html`<aside class="gate">
        <h2>This article is for subscribers</h2>
        <p><a class="solid" href="/gbr/subscribe.html">See plans</a> or <a href="/gbr/signin.html?next=articles/${id}.html">sign in to keep reading</a></p>
      </aside>`;
  return {
    title,
    section,
    content: html`<article class="story narrow">
      ${kicker(article)}
      <h1>${title}</h1>
      <p class="standfirst">${summary}</p>
      <form class="tools" method="post" action="/gbr/articles/${id}/save?to=${String(!isSaved)}">
        ${byline(article)}<button>${isSaved ? 'Remove from reading list' : 'Save to reading list'}</button>
      </form>
      ${picture(article)}
      ${body}
    </article>
    <section><h2 class="rule">Read next</h2><div class="tiles">${related(state, article).map((other) => card(other, 'tile'))}</div></section>`,
  };
}

function related({ articles }: State, article: Article): Article[] {
  const sameTopic = TOPICS.map((topic) => search(articles, topic)).find((results) => results.includes(article)) ?? [];
  const sameSection = articles.filter(({ section }) => section === article.section);
  return [...new Set([...sameTopic, ...sameSection])].filter((other) => other !== article).slice(0, 4);
}
