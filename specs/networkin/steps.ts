import type { Finder, User } from '../../fixtures/index.ts';
import type { Audience, Job, Member, Reaction } from '../../sites/networkin/model.ts';
import { button, link } from '../finders.ts';

export function row(user: User, text: string): Finder {
  return user.getByRole('listitem').filter({ hasText: text });
}

export async function goTo(user: User, section: 'People' | 'Network' | 'Jobs' | 'Messages'): Promise<void> {
  await user.click(user.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: section }));
}

export async function openProfile(user: User, { name, headline }: Member): Promise<void> {
  await user.fill(user.getByPlaceholder('Search people'), name);
  await user.press('Enter');
  await user.click(link(row(user, headline), name));
}

/** On a profile. */
export async function connect(user: User, note?: string): Promise<void> {
  await user.click(button(user, 'More'));
  await user.click(user.getByRole('menuitem', { name: 'Connect', exact: true }));
  if (note) {
    await user.click(button(user, 'Add a note'));
    await user.fill(user.getByRole('textbox', { name: 'Note' }), note);
  }
  await user.click(button(user, 'Send invitation'));
}

/** On a profile. */
export async function readEmail(user: User): Promise<string> {
  await user.click(button(user, 'Contact info'));
  return user.getByRole('dialog').getByText('@').text();
}

export async function publish(user: User, text: string, audience: Audience = 'anyone'): Promise<void> {
  await user.click(button(user, 'Write a post'));
  await user.fill(user.getByPlaceholder('What are you working on?'), text);
  if (audience === 'connections') await user.select(user.getByLabel('Who can see this'), 'Connections only');
  await user.click(button(user.getByRole('dialog'), 'Post'));
}

export async function react(user: User, post: Finder, reaction: Reaction): Promise<void> {
  if (reaction !== 'Like') await user.hover(button(post, 'Like'));
  await user.click(button(post, reaction === 'Like' ? 'Like' : `React: ${reaction}`));
}

export async function comment(user: User, post: Finder, text: string): Promise<void> {
  await user.click(button(post, 'Comment'));
  await user.fill(post.getByPlaceholder('Add a comment'), text);
  await user.click(button(post, 'Post'));
}

export async function openConversation(user: User, name: string): Promise<void> {
  await goTo(user, 'Messages');
  await user.click(user.getByRole('navigation', { name: 'Conversations' }).getByRole('link', { name }));
}

/** In a conversation. */
export async function sendMessage(user: User, text: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Write a message'), text);
  await user.click(button(user, 'Send'));
}

export async function openJob(user: User, { title, company, city }: Job): Promise<void> {
  await goTo(user, 'Jobs');
  await user.fill(user.getByPlaceholder('Title, skill or company'), `${title} ${company}`);
  await user.press('Enter');
  await user.click(row(user, company).filter({ hasText: city }).getByRole('link', { name: title }));
}

export interface Applicant {
  phone: string;
  years: number;
  notice: string;
  /** Without a file to upload, the résumé on the account is sent. */
  file?: string;
}

/** On a job's page, for someone who may work in the United States and needs no sponsorship. */
export async function apply(user: User, { phone, years, notice, file }: Applicant): Promise<void> {
  const next = button(user, 'Continue');
  const choose = (question: string, name: string) =>
    user.click(user.getByRole('group', { name: question }).getByRole('radio', { name, exact: true }));

  await user.click(button(user, 'Apply'));
  await user.fill(user.getByLabel('Mobile phone'), phone);
  await user.click(next);
  if (file) await user.upload(button(user, 'Upload résumé'), [file]);
  await user.click(next);
  await user.fill(user.getByLabel('How many years'), String(years));
  await choose('authorized', 'Yes');
  await choose('sponsorship', 'No');
  await choose('notice', notice);
  await user.click(next);
  await user.click(button(user, 'Submit application'));
}
