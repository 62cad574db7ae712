import type { User } from '../../fixtures/index.ts';
import type { Details } from '../../sites/brightpath/model.ts';

/** Fills in the contact form, saves it, and looks for the confirmation. */
export function draftWorkflow({ name, email, company, clientNumber, topic, message }: Details) {
  return async (user: User): Promise<void> => {
    await user.click(user.locator('#nav-contact'));
    await user.fill(user.locator('#name'), name);
    await user.fill(user.locator('#email'), email);
    await user.fill(user.locator('#company'), company);
    await user.fill(user.locator('#client-number'), clientNumber);
    await user.select(user.locator('#topic'), topic);
    await user.fill(user.locator('#message'), message);
    await user.click(user.locator('#save-draft'));
    await user.answer(await user.locator('#saved').text());
  };
}
