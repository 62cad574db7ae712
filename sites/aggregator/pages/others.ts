import { html } from 'hono/html';
import { formatDay } from '../../kit/index.ts';
import type { Member, State, Story } from '../model.ts';
import { newestFirst } from '../stories.ts';
import { commentRow, storyLink } from './discussion.ts';
import type { View } from './layout.ts';
import { prose, storyRow } from './parts.ts';

const RECENT_COMMENTS = 10;

export function readerPage({ id, title, url, text }: Story): View {
  return {
    title,
    content: html`<article class="reader">
      <p class="meta">reader summary · ${url}</p>
      <h1>${title}</h1>
      ${prose(text || 'No summary has been made of this page yet.')}
      <a href="/aggregator/item/${id}">Go to the discussion →</a>
    </article>`,
  };
}

export function memberPage(state: State, { id, joined, karma, about }: Member, here: string): View {
  const stories = newestFirst(state.stories.filter(({ by }) => by === id));
  const comments = newestFirst(state.comments.filter(({ by }) => by === id)).slice(0, RECENT_COMMENTS);
  const none = html`<p class="note">None yet.</p>`;
  const commentRows = comments.map((comment) => {
    const story = state.stories.find((one) => one.id === comment.storyId);
    return story && commentRow(state, comment, here, storyLink(story));
  });
  return {
    title: `@${id}`,
    content: html`<h1>@${id}</h1>
      <p class="meta">${karma.toLocaleString('en-US')} karma · joined ${formatDay(joined)}</p>${prose(about)}
      <h3>Submissions</h3>${stories.length > 0 ? stories.map((story) => storyRow(state, story, here)) : none}
      <h3>Recent comments</h3>${comments.length > 0 ? commentRows : none}`,
  };
}

export function submitPage({ title, url, text }: Record<string, unknown>, error?: string): View {
  return {
    title: 'submit',
    content: html`<h1>Submit a story</h1>
      <form class="writing" method="post">
        <label>title <input name="title" value="${title}"></label>
        <label>url <input name="url" value="${url}" placeholder="https://"></label>
        <label>text <textarea name="text" rows="5">${text}</textarea></label>
        <p class="meta">Leave the url empty to ask a question.</p>
        ${error && html`<p role="alert">${error}</p>`}<button>submit story</button>
      </form>`,
  };
}
