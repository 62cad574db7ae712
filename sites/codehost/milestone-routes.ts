import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../kit/index.ts';
import { type Events, MilestoneEdit, type MilestoneRow, NewMilestone, type State } from './model.ts';
import { repoAt } from './views.ts';

const NO_MILESTONE = 'There is no such milestone.';

export function milestoneRoutes(app: Hono, { state, record, newId }: World<State, Events>): void {
  const checkTitle = (repoId: string, title = '', id?: string): void => {
    if (
      state.milestones.some(
        (one) => one.repoId === repoId && one.id !== id && one.title.toLowerCase() === title.toLowerCase(),
      )
    )
      refuse('There is already a milestone with that title.', 409);
  };

  app.get('/api/repos/:owner/:name/milestones', (c) => {
    const { id: repoId } = repoAt(state, c.req.param());
    record('milestones_listed', { repoId });
    const rows = state.milestones
      .filter((milestone) => milestone.repoId === repoId)
      .map((milestone): MilestoneRow => {
        const issues = state.issues.filter(({ milestoneId }) => milestoneId === milestone.id);
        const open = issues.filter(({ isOpen }) => isOpen).length;
        return { ...milestone, open, closed: issues.length - open };
      });
    return c.json(rows.sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || a.title.localeCompare(b.title)));
  });

  app.post('/api/repos/:owner/:name/milestones', validate('json', NewMilestone), (c) => {
    const { id: repoId } = repoAt(state, c.req.param());
    checkTitle(repoId, c.req.valid('json').title);
    const id = newId('milestone');
    state.milestones.push({ ...c.req.valid('json'), id, repoId, isOpen: true });
    record('milestone_saved', { id });
    return c.json({ id });
  });

  app.patch('/api/milestones/:id', validate('json', MilestoneEdit), (c) => {
    const milestone = found(state.milestones, c.req.param('id'), NO_MILESTONE);
    checkTitle(milestone.repoId, c.req.valid('json').title, milestone.id);
    const { id } = Object.assign(milestone, c.req.valid('json'));
    record('milestone_saved', { id });
    return c.json({ id });
  });

  app.delete('/api/milestones/:id', (c) => {
    const { id } = found(state.milestones, c.req.param('id'), NO_MILESTONE);
    state.milestones = state.milestones.filter((milestone) => milestone.id !== id);
    for (const issue of [...state.issues, ...state.pulls]) if (issue.milestoneId === id) delete issue.milestoneId;
    record('milestone_deleted', { id });
    return c.json({});
  });
}
