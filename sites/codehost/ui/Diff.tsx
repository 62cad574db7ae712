import { createElement, type ReactNode } from 'react';
import type { FileChange } from '../model.ts';

export function Diff({ changes }: { changes: FileChange[] }): ReactNode {
  return changes.map(({ path, before, after }) => {
    const [old, next] = [before ? before.split('\n') : [], after.split('\n')];
    const lines = [
      ...old.filter((line) => !next.includes(line)).map((line) => createElement('del', null, `- ${line}`)),
      ...next.map((line) =>
        old.includes(line) ? createElement('span', null, `  ${line}`) : createElement('ins', null, `+ ${line}`),
      ),
    ];
    return (
      <article key={path} className="box">
        <header>
          <b>{path}</b>
        </header>
        {createElement('pre', { className: 'diff' }, ...lines)}
      </article>
    );
  });
}
