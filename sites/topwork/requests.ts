import { z } from 'zod';
import { DURATIONS, type JobFields, LEVELS, STEPS, type Step } from './model.ts';
import { PAYMENT_KINDS } from './payments.ts';
import { ALL_TRADES, SKILLS } from './seed/other-trades.ts';

const cents = z
  .int('Enter an amount in dollars.')
  .min(0, 'Enter an amount in dollars.')
  .max(100_000_000, 'The most is $1,000,000.');
const note = z.string().trim().max(2000, 'A message may have 2,000 characters.');
export const LIMIT = 'Set a weekly limit from 1 to 60 hours.';
const pay = z.enum(['hourly', 'fixed']);

export const JobRequest = z.object({
  title: z.string().trim().max(100, 'A title may have 100 characters.'),
  category: z.enum(['', ...ALL_TRADES.map(({ name }) => name)]),
  skills: z.array(z.enum(SKILLS, 'Choose skills from the list.')).max(8, 'A job may have 8 skills.'),
  duration: z.enum(['', ...DURATIONS]),
  level: z.enum(['', ...LEVELS]),
  pay,
  minCents: cents,
  maxCents: cents,
  budgetCents: cents,
  description: z.string().trim().max(5000, 'A description may have 5,000 characters.'),
  attachments: z
    .array(
      z.object({ name: z.string().min(1).max(200), bytes: z.int().min(0).max(10_000_000, 'A file may be 10 MB.') }),
    )
    .max(5, 'A job may have 5 attachments.'),
});

/** With `finishing`, that step must be complete. Without, a draft is saved as it is. */
export const DraftRequest = z.object({ fields: JobRequest, finishing: z.enum(STEPS).optional() });
export const PostRequest = z.object({ draftId: z.string() });
export const JobStatus = z.object({ status: z.enum(['open', 'closed']) });
export const ProposalStatus = z.object({ status: z.enum(['received', 'shortlisted', 'declined']) });
export const ContractStatus = z.object({ status: z.enum(['active', 'paused', 'ended']) });
export const Payment = z.object({ milestone: z.int().min(0) });
export const NewMilestone = z.object({
  label: z.string().trim().min(1, 'Give the milestone a name.').max(80, 'A name may have 80 characters.'),
  cents: cents.min(500, 'Enter an amount of at least $5.'),
});
export const NewBonus = z.object({
  cents: cents.min(100, 'Enter an amount of at least $1.').max(1_000_000, 'A bonus may be $10,000.'),
  note,
});
export const WeeklyLimit = z.object({ weeklyHours: z.int(LIMIT).min(1, LIMIT).max(60, LIMIT) });
export const NewFeedback = z.object({ rating: z.literal([1, 2, 3, 4, 5], 'Choose from 1 to 5 stars.'), text: note });
export const PrivateNote = z.object({ text: note });
export const PaymentQuery = z.object({
  q: z.string().optional(),
  kind: z.enum(PAYMENT_KINDS, 'Choose a kind of payment from the list.').optional(),
  from: z.iso.date('Choose a valid first day.').optional(),
  to: z.iso.date('Choose a valid last day.').optional(),
});
export type PaymentQuery = z.infer<typeof PaymentQuery>;
export const Saving = z.object({ saved: z.boolean() });
export const NewMessage = z.object({ text: note.min(1, 'Write a message first.') });
export const NewInvitation = z.object({ freelancerId: z.string(), jobId: z.string().min(1, 'Choose a job.'), note });

export const NewOffer = z.object({
  freelancerId: z.string(),
  jobId: z.string().min(1, 'Choose the job that this offer is for.'),
  pay,
  amountCents: cents,
  weeklyHours: z.int('Enter the weekly limit in whole hours.').nullable(),
  start: z.iso.date('Choose a start date.'),
  note,
});

export function amountProblem(kind: JobFields['pay'], amountCents: number): string | undefined {
  if (kind === 'fixed') return amountCents < 2000 ? 'Enter a fixed price of at least $20.' : undefined;
  return amountCents < 500 || amountCents > 99_900 ? 'Enter an hourly rate from $5 to $999.' : undefined;
}

const PROBLEMS: Record<Step, (job: JobFields) => string | undefined> = {
  title: ({ title, category }) => {
    if (title.length < 5) return 'Give the job a title of at least 5 characters.';
    return category ? undefined : 'Choose a category.';
  },
  skills: ({ skills }) => (skills.length > 0 ? undefined : 'Add at least one skill from the list.'),
  scope: ({ duration, level }) => (duration && level ? undefined : 'Choose a duration and an experience level.'),
  budget: ({ pay, minCents, maxCents, budgetCents }) => {
    if (pay === 'fixed') return amountProblem(pay, budgetCents);
    const order = minCents > maxCents ? 'The top of the range cannot be below its bottom.' : undefined;
    return amountProblem(pay, minCents) ?? amountProblem(pay, maxCents) ?? order;
  },
  description: ({ description }) =>
    description.length < 50 ? 'Describe the job in at least 50 characters.' : undefined,
  review: (job) =>
    STEPS.slice(0, -1)
      .map((step) => problemIn(step, job))
      .find(Boolean),
};

/** What keeps a step from being complete. The review step stands for the whole job. */
export function problemIn(step: Step, job: JobFields): string | undefined {
  return PROBLEMS[step](job);
}
