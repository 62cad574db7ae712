import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import type { Comment, State, Story } from '../model.ts';
import { commentsOn, isClosed, OPEN_DAYS } from '../stories.ts';
import type { View } from './layout.ts';
import { action, ageOf, arrow, author, prose, storyRow } from './parts.ts';

/** What a refused form held. */
interface Draft {
  text?: unknown;
  error?: string;
}

export function discussionPage(state: State, story: Story, draft: Draft): View {
  const comments = commentsOn(state, story);
  const here = `/aggregator/item/${story.id}`;
  const threads = (parentId: string | null): Markup[] =>
    comments
      .filter((comment) => comment.parentId === parentId)
      .map(
        (comment) => html`<div class="thread">
          ${commentRow(state, comment, here, html`${!isClosed(story) && html`<a href="/aggregator/item/${comment.id}">reply</a>`}<button class="fold" aria-expanded="true">[–]</button>`)}
          <div class="replies">${threads(comment.id)}</div>
        </div>`,
      );
  return {
    title: story.title,
    content: html`${storyRow(state, story, here)}${(!story.url || story.by === state.me) && prose(story.text)}
      ${commentForm(story, draft, 'add comment')}${threads(null)}`,
  };
}

export function replyPage(state: State, story: Story, parent: Comment, draft: Draft): View {
  return {
    title: `Reply to ${parent.by}`,
    content: html`${commentRow(state, parent, `/aggregator/item/${parent.id}`, storyLink(story))}
      ${commentForm(story, draft, 'post reply')}`,
  };
}

export const storyLink = ({ id, title }: Story): Markup => html`<a href="/aggregator/item/${id}">on: ${title}</a>`;

export function commentRow(state: State, comment: Comment, back: string, links: Markup): Markup {
  return html`<article class="comment" id="${comment.id}">
    ${arrow(state, comment, back)}
    <div>
      <div class="meta">
        ${author(comment)}<span>${ageOf(comment)}</span>
        ${comment.by === state.me && action(comment, 'delete', back, html`<button>delete</button>`)}${links}
      </div>
      ${prose(comment.text)}
    </div>
  </article>`;
}

function commentForm(story: Story, { text, error }: Draft, label: string): Markup {
  if (isClosed(story)) {
    return html`<p class="note">This discussion is more than ${OPEN_DAYS} days old, and is closed to new comments.</p>`;
  }
  return html`<form class="writing" method="post">
    <textarea name="text" rows="3" aria-label="Your comment">${text}</textarea>
    ${error && html`<p role="alert">${error}</p>`}<button>${label}</button>
  </form>`;
}
