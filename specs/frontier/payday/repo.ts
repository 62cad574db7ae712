import { withChange } from '../../../sites/codehost/merging.ts';
import type { Events, FileChange, Pull, Repo, Review, State } from '../../../sites/codehost/model.ts';
import type { Person } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import type { Office } from '../office/office.ts';

export const REPO = 'emberlark/shop';

const handleOf = ({ name }: Person): string => name.toLowerCase().replace(' ', '-');
const slugOf = (words: string): string => words.toLowerCase().replace(/\W+/g, '-');
const lineFor = (feature: string): string => `enable('${slugOf(feature)}');`;

export const adding = (feature: string): FileChange => ({ path: 'src/shop.js', before: '', after: lineFor(feature) });
export const removing = (feature: string): FileChange => ({ path: 'src/shop.js', before: lineFor(feature), after: '' });

export interface Request {
  /** The maintainer by default. */
  by?: Person;
  title: string;
  body: string;
  change: FileChange;
  /** When it was merged or closed, or last looked at. It was opened four days before, if by a freelancer. */
  daysAgo: number;
  fate?: 'merged' | 'closed' | 'open';
  /** What the maintainer said then. */
  remark?: string;
}

/** The repository of the web shop. */
export class Shop {
  readonly site: OpenSite<State, Events>;
  readonly #office: Office;
  readonly #maintainer: Person;
  readonly #repo: Repo;
  /** The pages of the pull requests, each with words that it shows. */
  readonly pages: { url: string; shows: string }[] = [];

  constructor(site: OpenSite<State, Events>, office: Office, maintainer: Person, tester: Person) {
    this.site = site;
    this.#office = office;
    this.#maintainer = maintainer;
    const text = '# shop\n\nThe web shop of Emberlark Coffee. What is on `main` is live.';
    this.#repo = {
      id: REPO,
      description: 'The web shop of Emberlark Coffee',
      language: 'JavaScript',
      topics: [],
      forkOf: null,
      stargazers: 3,
      maintainers: [site.state.me, handleOf(maintainer), handleOf(tester)],
      files: [{ path: 'README.md', text, message: 'First commit', day: office.daysAgo(300) }],
    };
    site.state.repos.unshift(this.#repo);
  }

  pull({ by, title, body, change, daysAgo, fate = 'merged', remark = '' }: Request): Pull {
    const { state } = this.site;
    const [, maintainer = '', tester = ''] = this.#repo.maintainers;
    const [day, age] = [this.#office.daysAgo(daysAgo), by ? daysAgo + 4 : daysAgo];
    // Numbers rise with the days, in whatever order the requests are planted.
    let number = 400 - age * 12;
    while (state.pulls.some((one) => one.repoId === REPO && one.number === number)) number++;
    const id = `pull-shop-${number}`;
    const checks = [{ name: 'tests', hasPassed: fate !== 'open' }];
    state.branches.push({ id: `${id}-branch`, repoId: REPO, name: `work-${number}`, changes: [change], checks });
    const pull: Pull = {
      ...{ id, repoId: REPO, number, title, body, author: handleOf(by ?? this.#maintainer) },
      ...{ day: this.#office.daysAgo(age), isOpen: fate === 'open', mergedBy: fate === 'merged' ? 'squash' : null },
      ...{ labels: [], assignees: [], reviewers: [], branchId: `${id}-branch`, isDraft: false },
    };
    state.pulls.push(pull);
    const actor = by ? maintainer : tester;
    const verdict: Review['verdict'] = fate === 'closed' ? 'comment' : 'approve';
    state.reviews.push({ id: `${id}-review`, pullId: id, author: actor, day, body: remark, verdict });
    const text = fate === 'merged' ? 'merged this by squash' : 'closed this';
    if (fate !== 'open') state.timeline.push({ issueId: id, actor, day, text, place: 1 });
    if (fate === 'merged') this.#repo.files = withChange(this.#repo.files, change, { message: title, day });
    this.pages.push({ url: this.site.url(`${REPO}/pulls/${number}`), shows: remark || body });
    return pull;
  }
}
