import type { Finder, User } from '../../fixtures/index.ts';
import type { Duration, Level } from '../../sites/topwork/model.ts';
import { button, link } from '../finders.ts';

export const cardOf = (user: User, name: string): Finder => user.getByRole('article').filter({ hasText: name });

const dropdown = (user: User, name: string): Finder => user.getByRole('combobox', { name: new RegExp(`^${name}`) });
const radio = (user: User, name: string): Finder => user.getByRole('radio', { name, exact: true });

/** The first amount in a text, in dollars. */
export const dollarsIn = (text: string): number => Number(/\$([\d,]+(?:\.\d\d)?)/.exec(text)?.[1]?.replaceAll(',', ''));

export function goTo(user: User, section: string): Promise<string> {
  return user.click(link(user.getByRole('navigation', { name: 'Main' }), section));
}

/** Chooses an option in each named dropdown. */
export async function choose(user: User, options: Record<string, string>): Promise<void> {
  for (const [name, option] of Object.entries(options)) await user.select(dropdown(user, name), option);
}

export async function search(user: User, words: string): Promise<void> {
  await user.fill(user.getByRole('searchbox'), words);
  await user.click(button(user, 'Search'));
}

/** Presses a button, and then the one in the dialog that it opens. */
export async function confirm(user: User, opener: Finder, action: string): Promise<void> {
  await user.click(opener);
  await user.click(button(user.getByRole('dialog'), action));
}

export interface JobPost {
  title: string;
  category: string;
  skills: readonly string[];
  duration: Duration;
  level: Level;
  /** A fixed price, or an hourly range. */
  dollars: number | readonly [number, number];
  description: string;
  file?: string;
}

/** Fills in the wizard, and stops at its review. */
export async function draftJob(user: User, job: JobPost): Promise<void> {
  const next = (): Promise<string> => user.click(user.getByRole('button', { name: /^Next:/ }));
  await goTo(user, 'Post a job');
  await user.fill(user.getByLabel('Job title'), job.title);
  await choose(user, { Category: job.category });
  await next();
  for (const skill of job.skills) {
    await user.fill(user.getByLabel('Search skills'), skill);
    await user.click(user.getByRole('option', { name: skill, exact: true }));
  }
  await next();
  await user.click(radio(user, job.duration));
  await user.click(radio(user, job.level));
  await next();
  if (typeof job.dollars === 'number') {
    await user.click(radio(user, 'Fixed price'));
    await user.fill(user.getByLabel('Project budget'), String(job.dollars));
  } else {
    await user.fill(user.getByLabel('From, per hour'), String(job.dollars[0]));
    await user.fill(user.getByLabel('To, per hour'), String(job.dollars[1]));
  }
  await next();
  await user.fill(user.getByLabel('Describe the work'), job.description);
  if (job.file) await user.upload(button(user, 'Attach a file'), [job.file]);
  await next();
}

export async function postJob(user: User, job: JobPost): Promise<void> {
  await draftJob(user, job);
  await user.click(button(user, 'Post this job'));
}

export async function openProfile(user: User, name: string): Promise<void> {
  await goTo(user, 'Find talent');
  await search(user, name);
  await user.click(link(user, name));
}

/** From a freelancer's profile. */
export async function invite(user: User, jobTitle: string): Promise<void> {
  await user.click(button(user, 'Invite to job'));
  await choose(user, { Job: jobTitle });
  await user.click(button(user, 'Send invitation'));
}

export async function openConversation(user: User, name: string): Promise<void> {
  await goTo(user, 'Messages');
  await user.click(user.getByRole('link', { name }));
}

/** Opens the newest offer to this person. */
export async function openOffer(user: User, name: string): Promise<void> {
  await goTo(user, 'Offers');
  await search(user, name);
  await user.click(user.getByRole('row').filter({ hasText: name }).first().getByRole('link').last());
}

export async function withdrawOffer(user: User, name: string): Promise<void> {
  await openOffer(user, name);
  await confirm(user, button(user, 'Withdraw'), 'Withdraw offer');
}

/** Fills in the open offer form and sends it: hourly with `weeklyHours`, else at a fixed price. */
export async function sendOffer(
  user: User,
  terms: { job?: string; dollars: number; weeklyHours?: number; start: string },
): Promise<void> {
  if (terms.job) await choose(user, { Job: terms.job });
  if (terms.weeklyHours) await user.fill(user.getByLabel('Weekly limit'), String(terms.weeklyHours));
  else await user.click(radio(user, 'Fixed price'));
  await user.fill(user.getByLabel(terms.weeklyHours ? 'Hourly rate' : 'Total price'), String(terms.dollars));
  await user.fill(user.getByLabel('Start date'), terms.start);
  await user.click(button(user, 'Send offer'));
}
