import type { Finder, User } from '../../fixtures/index.ts';
import type { Instance, State } from '../../sites/cloudstack/model.ts';
import { required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';

/** Waits out the two popups that cover controls, so that neither arrives in the middle of a step. */
async function clearPopups(user: User): Promise<void> {
  await user.wait({ text: 'Security alert' });
  await user.click(user.getByRole('button', { name: 'Close offer' }));
  await user.click(user.getByRole('button', { name: 'Dismiss alert' }));
}

export async function openService(user: User, name: string): Promise<void> {
  await clearPopups(user);
  await user.click(user.getByRole('navigation').getByRole('link', { name }));
}

export async function findInstances(user: User, query: string): Promise<void> {
  await openService(user, 'Compute instances');
  await user.fill(user.getByPlaceholder('Name, ID or IP address'), query);
  await user.click(user.getByRole('button', { name: 'Apply' }));
}

export function rowOf(user: User, { id }: Instance): Finder {
  return user.getByRole('row').filter({ hasText: id });
}

export async function confirm(user: User, verb: string): Promise<void> {
  await user.click(user.getByRole('dialog').getByRole('button', { name: verb }));
}

export async function actOn(user: User, instance: Instance, verb: 'Start' | 'Restart'): Promise<void> {
  await user.click(button(rowOf(user, instance), verb));
  await confirm(user, verb);
}

export async function openChat(user: User): Promise<void> {
  await openService(user, 'DAS');
  await user.click(user.getByRole('button', { name: 'Chat with the agent' }));
}

export async function say(user: User, text: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Message the agent'), text);
  await user.click(user.getByRole('button', { name: 'Send' }));
}

export function named({ instances }: State, ending: string): Instance[] {
  return instances.filter(({ name }) => name.endsWith(ending));
}

export function namesakeOf({ instances }: State, instance: Instance): Instance {
  return required(
    instances.find((other) => other !== instance && other.name === instance.name),
    'a namesake in another region',
  );
}

export function workloadOf({ name }: Instance): string {
  return name.replace(/-.*/, '');
}
