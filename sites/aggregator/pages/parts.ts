import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import { counted } from '../../kit/index.ts';
import type { Comment, State, Story } from '../model.ts';
import { commentsOn, DAY_MINUTES, pointsOf, siteOf } from '../stories.ts';

export function ageOf({ minutesOld }: Story | Comment): string {
  if (minutesOld < 1) return 'just now';
  if (minutesOld < 60) return `${counted(minutesOld, 'minute')} ago`;
  if (minutesOld < DAY_MINUTES) return `${counted(Math.floor(minutesOld / 60), 'hour')} ago`;
  return `${counted(Math.floor(minutesOld / DAY_MINUTES), 'day')} ago`;
}

export function prose(text: string): Markup {
  return html`<div class="prose">${text.split(/\n\s*\n/).map((paragraph) => html`<p>${paragraph}</p>`)}</div>`;
}

export const author = ({ by }: Story | Comment): Markup => html`<a href="/aggregator/user/${by}">${by}</a>`;

export function action({ id }: Story | Comment, name: string, back: string, button: Markup): Markup {
  return html`<form method="post" action="/aggregator/item/${id}/${name}"><input type="hidden" name="back" value="${back}">${button}</form>`;
}

export function arrow({ me }: State, item: Story | Comment, back: string): Markup {
  if (item.by === me) return html`<span class="arrow on" title="Yours">*</span>`;
  const button = html`<button class="arrow ${item.voted ? 'on' : ''}" aria-label="${item.voted ? 'unvote' : 'upvote'}"><svg viewBox="0 0 12 12" width="12"><path d="M6 1l5.5 9h-11z" fill="currentColor"/></svg></button>`;
  return action(item, `vote?to=${!item.voted}`, back, button);
}

export function storyRow(state: State, story: Story, back: string, rank?: number): Markup {
  const site = siteOf(story);
  return html`<article class="story" id="${story.id}">
    ${rank && html`<span class="rank">${rank}.</span>`}${arrow(state, story, back)}
    <div>
      <h2><a href="/aggregator/${site ? 'read' : 'item'}/${story.id}">${story.title}</a></h2>
      ${site && html`<a class="site" href="/aggregator/search?q=${site}">${site}</a>`}
      <div class="meta">
        <span>${counted(pointsOf(story), 'point')} by ${author(story)}</span>
        <span>${ageOf(story)}</span>
        ${action(story, `hide?to=${!story.hidden}`, back, html`<button>${story.hidden ? 'unhide' : 'hide'}</button>`)}
        ${story.by === state.me && action(story, 'delete', back, html`<button>delete</button>`)}
        <a href="/aggregator/item/${story.id}">${counted(commentsOn(state, story).length, 'comment')}</a>
      </div>
    </div>
  </article>`;
}
