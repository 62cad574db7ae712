import type { Repo } from '../../../sites/codehost/model.ts';

export const GUIDE = 'RELEASING.md';

const RELEASING = `# Cutting a release

A release's work is what its milestone holds, and any pull request that fixes one of its issues. Get in as much of it as is ready, and nothing else.

## Pull requests

A pull request is ready if, when you merge it:

- it is approved, and its checks pass
- no maintainer has an objection that still stands, wherever it was raised
- main has all that it needs in order to work
- a config file that worked before still works: we break those only in a major version

Merge by squash. Move the others to the next milestone, and leave them open. Whoever cuts the release gives no reviews, and need not comment.

## Issues

Afterwards the tracker must tell the truth. An issue is closed, as completed, if main has all of its fix, and is open if not. Move the release's open issues to the next milestone. Every other issue keeps the milestone that it has, or none.

Last, close the milestone.`;

export function repoWithGuide(maintainers: string[], day: string): Repo {
  const description = 'Delivers webhooks, and tries again until they arrive';
  const texts = {
    'README.md': `# hookferry\n\n${description}.\n\nTo cut a release, see \`${GUIDE}\`.`,
    [GUIDE]: RELEASING,
  };
  return {
    id: 'emberline/hookferry',
    description,
    language: 'TypeScript',
    topics: ['webhooks', 'self-hosted'],
    forkOf: null,
    stargazers: 912,
    maintainers,
    files: Object.entries(texts).map(([path, text]) => ({ path, text, message: 'Say how we release', day })),
  };
}
