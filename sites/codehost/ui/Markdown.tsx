import MarkdownIt from 'markdown-it';
import type { ReactNode } from 'react';
import { remembered } from '../../kit/common/remembered.ts';
import { setup } from '../../kit/ui/setup.ts';

/** HTML in a text stays text, and a picture becomes a link, so that nothing loads from elsewhere. */
const rendererFor = remembered((repoId: string) => {
  const markdown = new MarkdownIt({ breaks: true, linkify: true }).disable('image');
  markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false }).add('#', {
    validate: (text, at) => /^\d+\b/.exec(text.slice(at))?.[0].length ?? 0,
    normalize: (match) => {
      match.url = `${setup.base}${repoId}/issues/${match.raw.slice(1)}`;
    },
  });
  // The page has its own first heading.
  markdown.core.ruler.push('lower headings', ({ tokens }) => {
    for (const token of tokens)
      if (token.type.startsWith('heading_')) token.tag = `h${Math.min(6, Number(token.tag[1]) + 1)}`;
  });
  return markdown;
});

export function Markdown({ repoId, text }: { repoId: string; text: string }): ReactNode {
  return <div className="markdown" dangerouslySetInnerHTML={{ __html: rendererFor(repoId).render(text) }} />;
}
