import { createHash } from 'node:crypto';
import type { Hono } from 'hono';
import { daysBetween, found, matchesWords, pageOf, refuse, validate } from '../../kit/index.ts';
import { questionsOn } from '../data/work.ts';
import {
  ApplicationForm,
  type Guild,
  type Job,
  type JobView,
  type Question,
  type Resume,
  ResumeUpload,
  type ResumeView,
  Switch,
} from '../model.ts';
import { jobCard } from '../views.ts';

const MAX_RESUME_BYTES = 2 * 1024 * 1024;

function resumeView({ id, name, bytes, day }: Resume): ResumeView {
  return { id, name, bytes, day };
}

function answerTo({ label, options }: Question, answer = ''): string {
  if (options) return options.includes(answer) ? answer : refuse(`Please answer: ${label}`);
  return /^\d{1,2}$/.test(answer) ? String(Number(answer)) : refuse(`Enter a whole number from 0 to 99: ${label}`);
}

export function jobRoutes(app: Hono, world: Guild): void {
  const { state, record, newId, today } = world;
  const jobWith = (id: string): Job => found(state.jobs, id, 'This job has been removed.');
  const resumeWith = (id: string): Resume => found(state.resumes, id, 'Choose or upload a résumé.');
  const applicationFor = (job: Job) => state.applications.find(({ jobId }) => jobId === job.id);

  app.get('/api/jobs', (c) => {
    const query = c.req.query();
    const { q = '', list, city, company, workplace, posted } = query;
    const results = state.jobs.filter(
      (job) =>
        (list !== 'saved' || job.saved) &&
        (list !== 'applied' || applicationFor(job)) &&
        (!city || job.city === city) &&
        (!company || job.company === company) &&
        (!workplace || job.workplace === workplace) &&
        (!posted || daysBetween(job.postedOn, today) <= Number(posted.match(/\d+/))) &&
        matchesWords(q, job.title, job.company, job.city, job.skill, job.workplace),
    );
    const page = pageOf(results, query.page, 10);
    record('jobs_searched', { query, ids: page.items.map(({ id }) => id) });
    return c.json({ ...page, items: page.items.map((job) => jobCard(state, job)) });
  });

  app.get('/api/jobs/:id', (c) => {
    const job = jobWith(c.req.param('id'));
    const sent = applicationFor(job);
    const similar = state.jobs.filter((other) => other !== job && other.title === job.title && !other.closed);
    record('job_viewed', { id: job.id });
    return c.json({
      ...job,
      applicants: job.applicants + Number(sent !== undefined),
      application: sent ? { reference: sent.reference, day: sent.day, resume: resumeWith(sent.resumeId).name } : null,
      questions: questionsOn(job.skill),
      similar: similar.map((other) => jobCard(state, other)),
    } satisfies JobView);
  });

  app.put('/api/jobs/:id/saved', validate('json', Switch), (c) => {
    const job = jobWith(c.req.param('id'));
    job.saved = c.req.valid('json').on;
    record('job_save_changed', { id: job.id, saved: job.saved });
    return c.json({});
  });

  app.get('/api/resumes', (c) => c.json(state.resumes.map(resumeView)));

  app.post('/api/resumes', validate('json', ResumeUpload), (c) => {
    const { name, content } = c.req.valid('json');
    const file = Buffer.from(content, 'base64');
    if (file.length > MAX_RESUME_BYTES) refuse('A résumé can be 2 MB at most.');
    const digest = createHash('sha256').update(file).digest('hex');
    const known = state.resumes.find((resume) => resume.name === name && resume.digest === digest);
    const resume = known ?? { id: newId('resume'), name, bytes: file.length, day: today, digest };
    if (!known) state.resumes.push(resume);
    record('resume_uploaded', { id: resume.id, name });
    return c.json(resumeView(resume));
  });

  app.post('/api/jobs/:id/application', validate('json', ApplicationForm), (c) => {
    const job = jobWith(c.req.param('id'));
    if (job.closed) refuse('This job is no longer accepting applications.', 409);
    if (applicationFor(job)) refuse('You have already applied for this job.', 409);
    const form = c.req.valid('json');
    const resume = resumeWith(form.resumeId);
    const answers = Object.fromEntries(
      questionsOn(job.skill).map((question) => [question.id, answerTo(question, form.answers[question.id])]),
    );
    const reference = `GL-${world.random.int(100_000, 999_999)}`;
    state.applications.push({ ...form, answers, id: newId('application'), jobId: job.id, reference, day: today });
    record('application_submitted', { jobId: job.id, reference });
    world.sendLetter({
      from: { name: 'Guildline Jobs', email: 'jobs@guildline.example' },
      subject: `Your application to ${job.company}`,
      body: `Hi ${world.user.firstName},\n\nWe sent your application for ${job.title} in ${job.city} to ${job.company}, with ${resume.name}.\n\nYour reference is ${reference}.`,
    });
    return c.json({});
  });

  app.delete('/api/jobs/:id/application', (c) => {
    const job = jobWith(c.req.param('id'));
    const application = applicationFor(job) ?? refuse('You have not applied for this job.', 409);
    state.applications = state.applications.filter((other) => other !== application);
    record('application_withdrawn', { jobId: job.id });
    return c.json({});
  });
}
