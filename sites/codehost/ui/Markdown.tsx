import { createElement, type ReactNode } from 'react';

/** Headings, lists, fenced code, bold, italics and inline code. */
export function Markdown({ text }: { text: string }): ReactNode {
  return createElement('div', { className: 'markdown' }, ...text.split(/\n{2,}/).map(block));
}

function block(text: string): ReactNode {
  if (text.startsWith('```')) return <pre>{text.replace(/^```.*\n|\n```$/g, '')}</pre>;
  if (text.startsWith('## ')) return <h3>{text.slice(3)}</h3>;
  if (text.startsWith('# ')) return <h2>{text.slice(2)}</h2>;
  if (!text.startsWith('- ')) return inline('p', text);
  return createElement('ul', null, ...text.split('\n').map((line) => inline('li', line.replace(/^- /, ''))));
}

function inline(tag: 'p' | 'li', text: string): ReactNode {
  // The captured spans land at the odd places.
  const parts = text.split(/(`[^`]+`|\*\*[^*]+\*\*|\b_[^_]+_\b)/).map((part, at) => {
    if (at % 2 === 0) return part;
    if (part.startsWith('**')) return createElement('strong', null, part.slice(2, -2));
    return createElement(part.startsWith('`') ? 'code' : 'em', null, part.slice(1, -1));
  });
  return createElement(tag, null, ...parts);
}
