import { html } from 'hono/html';
import { formatDay } from '../../kit/index.ts';
import { SUBJECTS } from '../../kit/papers.ts';
import type { Preprint, Version } from '../model.ts';
import { authorLinks, type View } from './layout.ts';

export function abstractPage(paper: Preprint, version: Version, isBookmarked: boolean, isInstead: boolean): View {
  const { id, title, subject, versions } = paper;
  const name = `${id}v${version.number}`;
  const isEarlier = version.number < versions.length;
  const history = versions.map(
    ({ number, day, pages, comment }) => html`<tr>
      <td>${number === version.number ? html`<b>v${number}</b>` : html`<a href="/preprints/abs/${id}v${number}">v${number}</a>`}</td>
      <td>${formatDay(day)}</td><td>${pages}</td><td class="comment">${comment}</td>
    </tr>`,
  );
  return {
    title: `[${id}] ${title}`,
    content: html`<div class="paper">
      <article>
        <p class="muted"><a href="/preprints/list/${subject}">${SUBJECTS[subject]}</a> › <code>${id}</code></p>
        ${isInstead && html`<p class="notice">The paper has no such version. This is its latest.</p>`}
        ${isEarlier && html`<p class="notice">This is an earlier version. <a href="/preprints/abs/${id}">Go to the latest</a>.</p>`}
        <h1>${title}</h1>${authorLinks(paper)}
        <p class="muted">Version ${version.number}, ${formatDay(version.day)} · ${version.pages} pages</p>
        <h2>Abstract</h2><p class="abstract">${paper.abstract}</p>
        <h2>Versions</h2>
        <table><tr><th>Version</th><th>Submitted</th><th>Pages</th><th>Authors’ comment</th></tr>${history}</table>
      </article>
      <aside>
        <h2>Cite this version</h2><code>Draftshelf:${name}</code>
        <a href="/preprints/bibtex/${name}" download>Download BibTeX</a>
        <h2>Keep it</h2>
        <form method="post" action="/preprints/bookmarks/${id}${isBookmarked && '/remove'}${isEarlier && `?version=${version.number}`}"><button>${isBookmarked ? 'Remove bookmark' : 'Bookmark'}</button></form>
      </aside>
    </div>`,
  };
}
