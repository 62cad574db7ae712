import type { Hono } from 'hono';
import { matchesWords, refuse, validate, type World } from '../kit/index.ts';
import { issueRoutes } from './issue-routes.ts';
import { milestoneRoutes } from './milestone-routes.ts';
import { type CodeView, type Events, type HomeView, LABELS, type Shell, Star, type State } from './model.ts';
import { pullRoutes } from './pull-routes.ts';
import { issueRow, repoAt, repoView } from './views.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;

  app.get('/api/repos', (c) => {
    const { q = '', starred } = c.req.query();
    record('repos_listed', { q });
    return c.json<HomeView>({
      repos: state.repos
        .filter((repo) => matchesWords(q, repo.id, repo.description, repo.language, ...repo.topics))
        .map((repo) => repoView(state, repo))
        .filter(({ isStarred }) => !starred || isStarred),
      assigned: state.issues
        .filter(({ isOpen, assignees }) => isOpen && assignees.includes(state.me))
        .sort((a, b) => b.day.localeCompare(a.day))
        .map((issue) => issueRow(state, issue)),
    });
  });

  app.get('/api/repos/:owner/:name', (c) => {
    const repo = repoAt(state, c.req.param());
    record('repo_viewed', { id: repo.id });
    return c.json(repoView(state, repo));
  });

  app.get('/api/repos/:owner/:name/code', (c) => {
    const repo = repoAt(state, c.req.param());
    const path = c.req.query('path') ?? 'README.md';
    const shown = repo.files.find((file) => file.path === path) ?? refuse('There is no such file.', 404);
    record('file_viewed', { repoId: repo.id, path });
    return c.json<CodeView>({ files: repo.files.map(({ path, message, day }) => ({ path, message, day })), shown });
  });

  app.put('/api/repos/:owner/:name/star', validate('json', Star), (c) => {
    const repo = repoAt(state, c.req.param());
    const { isStarred } = c.req.valid('json');
    state.stars = [...state.stars.filter(({ id }) => id !== repo.id), ...(isStarred ? [{ id: repo.id }] : [])];
    record('star_changed', { repoId: repo.id, isStarred });
    return c.json(repoView(state, repo));
  });

  issueRoutes(app, world);
  pullRoutes(app, world);
  milestoneRoutes(app, world);

  app.all('/api/*', () => refuse('Not found.', 404));
  const shell: Shell = { me: state.me, repoIds: state.repos.map(({ id }) => id), labels: LABELS };
  app.get('*', (c) => c.html(world.page({ title: 'Forgeyard', data: shell })));
}
