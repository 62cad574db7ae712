import { authorNames, yearOf } from '../kit/papers.ts';
import type { Preprint, Version } from './model.ts';

export function bibtexOf(paper: Preprint, version: Version): string {
  const names = authorNames(paper);
  const year = yearOf(version);
  const key = `${names[0]?.split(' ').at(-1)}${year}${/\w{4,}/.exec(paper.title)?.[0]}`.toLowerCase();
  const fields = {
    title: paper.title,
    author: names.join(' and '),
    year,
    eprint: `${paper.id}v${version.number}`,
    howpublished: 'Draftshelf',
  };
  const lines = Object.entries(fields).map(([name, value]) => `  ${name} = {${value}}`);
  return `@misc{${key},\n${lines.join(',\n')}\n}\n`;
}
