import { matchesWords, pageOf, parseQuery, refuse, type Vocabulary } from '../kit/index.ts';
import { type Issue, type IssueList, LABELS, REASONS, type State } from './model.ts';
import { isPull, issueRow, postsOn } from './views.ts';

const PAGE_SIZE = 10;

type Test = (issue: Issue) => boolean;

/** The entry for a value, or a refusal that lists the values. */
function entryOf<Entry>(operator: string, entries: Record<string, Entry>, value: string): Entry {
  const entry = Object.hasOwn(entries, value) ? entries[value] : undefined;
  return entry ?? refuse(`“${operator}:” takes one of: ${Object.keys(entries).join(', ')}.`);
}

/** `5`, `>5`, `<=5` or `2..5`, of numbers or days. */
function range(operator: string, example: string, shape: RegExp, of: (issue: Issue) => number | string) {
  return (value: string): Test => {
    const [, sign = '', first = '', last = first] = /^([<>]=?)?(.*?)(?:\.\.(.*))?$/.exec(value) ?? [];
    if (!shape.test(first) || !shape.test(last))
      refuse(`Write it as “${operator}:${example}”, with > or < before it, or .. between two.`);
    return (issue) => {
      const own = of(issue);
      const [low, high] = typeof own === 'number' ? [Number(first), Number(last)] : [first, last];
      if (!sign) return own >= low && own <= high;
      return (sign.endsWith('=') && own === low) || (sign.startsWith('>') ? own > low : own < low);
    };
  };
}

const STATES: Record<string, Test> = { open: ({ isOpen }) => isOpen, closed: ({ isOpen }) => !isOpen };
const IS: Record<string, Test> = {
  ...STATES,
  issue: (issue) => !isPull(issue),
  pr: isPull,
  draft: (issue) => isPull(issue) && issue.isDraft,
  merged: (issue) => isPull(issue) && issue.mergedBy !== null,
  unmerged: (issue) => isPull(issue) && issue.mergedBy === null,
};
const HAS: Record<string, Test> = {
  label: ({ labels }) => labels.length > 0,
  assignee: ({ assignees }) => assignees.length > 0,
  milestone: ({ milestoneId }) => milestoneId !== undefined,
};

/** One page of a repository's issues or pull requests, by the search box and the filters beside it. */
export function listOf(state: State, all: Issue[], filters: Record<string, string | undefined>): IssueList {
  const { q = '', label, assignee, milestone, show, sort, page } = filters;
  const talk = (issue: Issue) => postsOn(state, issue);
  const parts: Record<string, (issue: Issue) => string[]> = {
    title: ({ title }) => [title],
    body: ({ body }) => [body],
    comments: (issue) => talk(issue).map(({ body }) => body),
  };
  const orders: Record<string, (issue: Issue) => number> = {
    'created-desc': ({ number }) => -number,
    'created-asc': ({ number }) => number,
    'comments-desc': (issue) => -talk(issue).length,
    'comments-asc': (issue) => talk(issue).length,
  };
  let textsOf = ({ title, body, number }: Issue): string[] => [title, body, `${number}`];
  let order = { oldest: 'created-asc', 'most commented': 'comments-desc' }[sort ?? ''] ?? 'created-desc';

  const person =
    (handlesOf: (issue: Issue) => string[]) =>
    (value: string): Test => {
      const handle = value === '@me' ? state.me : value.replace(/^@/, '');
      return (issue) => handlesOf(issue).includes(handle);
    };
  const commenters = (issue: Issue): string[] => talk(issue).map((post) => post.author);
  const mentioned = (issue: Issue): string[] =>
    [issue, ...talk(issue)].flatMap(({ body }) => body.match(/(?<=@)[\w-]+/g) ?? []);
  const labelled = Object.fromEntries(
    LABELS.map((name): [string, Test] => [name, ({ labels }) => labels.includes(name)]),
  );
  const closedAs = Object.fromEntries(
    REASONS.map((reason): [string, Test] => [
      reason,
      (issue) => !issue.isOpen && (issue.closedAs ?? 'completed') === reason,
    ]),
  );

  const operators: Vocabulary<Issue>['operators'] = {
    is: (value) => entryOf('is', IS, value),
    state: (value) => entryOf('state', STATES, value),
    reason: (value) => entryOf('reason', closedAs, value.replace(/[-_]/, ' ')),
    label: (value) => {
      const tests = value.split(',').map((name) => entryOf('label', labelled, name));
      return (issue) => tests.some((test) => test(issue));
    },
    author: person((issue) => [issue.author]),
    assignee: person((issue) => issue.assignees),
    commenter: person(commenters),
    mentions: person(mentioned),
    involves: person((issue) => [issue.author, ...issue.assignees, ...commenters(issue), ...mentioned(issue)]),
    'review-requested': person((issue) => (isPull(issue) ? issue.reviewers : [])),
    milestone: (value) => {
      const ids = state.milestones.filter(({ title }) => title.toLowerCase() === value).map(({ id }) => id);
      if (ids.length === 0) refuse(`There is no milestone “${value}”. Put a title of several words in quotes.`);
      return ({ milestoneId = '' }) => ids.includes(milestoneId);
    },
    has: (value) => entryOf('has', HAS, value),
    no: (value) => {
      const has = entryOf('no', HAS, value);
      return (issue) => !has(issue);
    },
    created: range('created', '2026-01-31', /^\d{4}-\d\d-\d\d$/, ({ day }) => day),
    comments: range('comments', '2', /^\d+$/, (issue) => talk(issue).length),
    in: (value) => {
      const chosen = value.split(',').map((name) => entryOf('in', parts, name));
      textsOf = (issue) => chosen.flatMap((part) => part(issue));
      return () => true;
    },
    sort: (value) => {
      order = value;
      return () => true;
    },
  };
  const { matches, terms } = parseQuery<Issue>(q, {
    text: (value, isPhrase) => (issue) =>
      isPhrase
        ? textsOf(issue).some((text) => text.toLowerCase().includes(value))
        : matchesWords(value, ...textsOf(issue)),
    operators,
    orBindsLast: true,
  });
  const keyOf = entryOf('sort', orders, order);

  const filtered = all
    .filter((issue) => !label || issue.labels.some((name) => name === label))
    .filter(
      (issue) => (!assignee || issue.assignees.includes(assignee)) && (!milestone || issue.milestoneId === milestone),
    );
  // A state in the query outranks the tab, and each tab still counts what it would show.
  const namesState = terms.some(
    ({ name, value }) => ['state', 'reason'].includes(name) || (name === 'is' && /^(open|closed|merged)$/.test(value)),
  );
  const hits = filtered.filter((issue) => matches(issue) && (namesState || issue.isOpen === (show !== 'closed')));
  const counted = filtered.filter((issue) => matches(issue) || matches({ ...issue, isOpen: !issue.isOpen }));
  const open = counted.filter(({ isOpen }) => isOpen).length;
  const shown = pageOf(
    hits.sort((a, b) => keyOf(a) - keyOf(b) || b.number - a.number),
    page,
    PAGE_SIZE,
  );
  const asksOpen = terms.some(({ name, value, isNegated }) => name !== '' && value === (isNegated ? 'closed' : 'open'));
  return {
    ...shown,
    items: shown.items.map((issue) => issueRow(state, issue)),
    open,
    closed: counted.length - open,
    showsOpen: namesState ? asksOpen : show !== 'closed',
  };
}
