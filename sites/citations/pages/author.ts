import { html } from 'hono/html';
import { formatCount } from '../../kit/index.ts';
import { type Author, yearOf } from '../../kit/papers.ts';
import type { State, Work } from '../model.ts';
import { totalCitations } from '../search.ts';
import { authorCard, avatar } from './cards.ts';
import type { View } from './layout.ts';

/** `works` come most cited first. */
export function authorPage({ authors, following }: State, author: Author, works: Work[]): View {
  const isFollowed = following.some(({ id }) => id === author.id);
  const partnerIds = works.flatMap((work) => work.authors.map(({ id }) => id));
  const partners = authors.filter(({ id }) => id !== author.id && partnerIds.includes(id)).slice(0, 6);
  const figures = {
    'Total citations': totalCitations(works),
    Papers: works.length,
    'h-index': works.filter(({ citations }, index) => citations > index).length,
  };
  return {
    title: author.name,
    counted: works,
    content: html`<div class="split">
      <div>
        <div class="profile">${avatar(author)}<div><h1>${author.name}</h1><p class="muted">${author.institute}</p></div>
          <form method="post" action="/citations/author/${author.id}/${isFollowed ? 'unfollow' : 'follow'}"><button class="${!isFollowed && 'solid'}">${isFollowed ? 'Unfollow' : 'Follow'}</button></form>
        </div>
        <dl>${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${formatCount(value)}</dd></div>`)}</dl>
        <table><tr><th>Paper</th><th>Year</th><th>Cited by</th></tr>${works.map(
          (work) =>
            html`<tr><td><a href="/citations/paper/${work.id}">${work.title}</a></td><td>${yearOf(work)}</td><td><a href="/citations/paper/${work.id}/cited-by">${formatCount(work.citations)}</a></td></tr>`,
        )}</table>
      </div>
      <aside><h2>Has written with</h2>${partners.map(authorCard)}</aside>
    </div>`,
  };
}
