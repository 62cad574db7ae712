import type { Hono } from 'hono';
import { found, pageOf, refuse, validate, type World } from '../../kit/index.ts';
import { confirmJob } from '../letters.ts';
import type { Draft, Events, Job, JobFields, State, Step } from '../model.ts';
import { DraftRequest, JobRequest, JobStatus, PostRequest, ProposalStatus, problemIn } from '../requests.ts';
import { referenceFor } from '../seed/offers.ts';
import { idsOf, jobRow, jobWith, type MyJobs, newestFirst, withPerson } from '../views.ts';

function demand(step: Step | undefined, fields: JobFields): void {
  const problem = step && problemIn(step, fields);
  if (problem) refuse(problem);
}

export function jobRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;
  const draftWith = (id: string): Draft => found(state.drafts, id, 'This draft has been posted or deleted.');

  app.post('/api/drafts', validate('json', DraftRequest), (c) => {
    const { fields, finishing } = c.req.valid('json');
    demand(finishing, fields);
    const draft = { ...fields, id: newId('draft'), day: today };
    state.drafts.push(draft);
    record('draft_saved', { id: draft.id });
    return c.json(draft);
  });

  app.get('/api/drafts/:id', (c) => {
    const draft = draftWith(c.req.param('id'));
    record('draft_viewed', { id: draft.id });
    return c.json(draft);
  });

  app.put('/api/drafts/:id', validate('json', DraftRequest), (c) => {
    const draft = draftWith(c.req.param('id'));
    const { fields, finishing } = c.req.valid('json');
    demand(finishing, fields);
    Object.assign(draft, fields);
    record('draft_saved', { id: draft.id });
    return c.json(draft);
  });

  app.delete('/api/drafts/:id', (c) => {
    const draft = draftWith(c.req.param('id'));
    state.drafts = state.drafts.filter((other) => other !== draft);
    record('draft_deleted', { id: draft.id });
    return c.json({});
  });

  app.post('/api/jobs', validate('json', PostRequest), (c) => {
    const draft = draftWith(c.req.valid('json').draftId);
    demand('review', draft);
    const job: Job = {
      ...draft,
      id: newId('job'),
      reference: referenceFor(world.random, 'JB'),
      day: today,
      status: 'open',
    };
    state.drafts = state.drafts.filter((other) => other !== draft);
    state.jobs.push(job);
    record('job_posted', { id: job.id, title: job.title, reference: job.reference });
    confirmJob(world, job);
    return c.json(job);
  });

  app.get('/api/jobs', (c) => {
    const status = c.req.query('status') ?? 'open';
    record('jobs_listed', {});
    return c.json<MyJobs>({
      jobs: newestFirst(state.jobs.filter((job) => job.status === status)).map((job) => jobRow(state, job)),
      drafts: newestFirst(state.drafts).map(({ id, title, day }) => ({ id, title, day })),
    });
  });

  app.get('/api/open-jobs', (c) =>
    c.json(state.jobs.filter(({ status }) => status === 'open').map(({ id, title }) => ({ id, title }))),
  );

  app.get('/api/jobs/:id', (c) => {
    const job = jobWith(state, c.req.param('id'));
    record('job_viewed', { id: job.id });
    return c.json(job);
  });

  app.put('/api/jobs/:id', validate('json', JobRequest), (c) => {
    const job = jobWith(state, c.req.param('id'));
    const fields = c.req.valid('json');
    demand('review', fields);
    if (fields.pay !== job.pay && state.proposals.some(({ jobId }) => jobId === job.id))
      refuse('A job with proposals cannot switch between hourly and fixed price.', 409);
    Object.assign(job, fields);
    record('job_edited', { id: job.id });
    return c.json(job);
  });

  app.patch('/api/jobs/:id', validate('json', JobStatus), (c) => {
    const job = jobWith(state, c.req.param('id'));
    job.status = c.req.valid('json').status;
    record('job_status_changed', { id: job.id, status: job.status });
    return c.json(job);
  });

  app.get('/api/jobs/:id/proposals', (c) => {
    const job = jobWith(state, c.req.param('id'));
    const query = c.req.query();
    const proposals = newestFirst(state.proposals)
      .filter(
        ({ jobId, status }) => jobId === job.id && (query.status ? status === query.status : status !== 'declined'),
      )
      .map((proposal) => withPerson(state, proposal));
    if (query.sort === 'lowest') proposals.sort((a, b) => a.bidCents - b.bidCents);
    if (query.sort === 'highest') proposals.sort((a, b) => b.bidCents - a.bidCents);
    if (query.sort === 'success') proposals.sort((a, b) => b.person.success - a.person.success);
    const page = pageOf(proposals, query.page, 10);
    record('proposals_listed', { query, ids: idsOf(page.items) });
    return c.json(page);
  });

  app.patch('/api/proposals/:id', validate('json', ProposalStatus), (c) => {
    const proposal = found(state.proposals, c.req.param('id'), 'We could not find this proposal.');
    proposal.status = c.req.valid('json').status;
    record('proposal_marked', { id: proposal.id, status: proposal.status });
    return c.json({});
  });
}
