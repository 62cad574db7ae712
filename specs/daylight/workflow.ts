import type { User } from '../../fixtures/index.ts';
import type { Appointment } from './steps.ts';

/** Picks the slot, fills in the form, has it reviewed, confirms it and copies the receipt number. */
export function bookingWorkflow({ slot, visit, phone }: Appointment) {
  return async (user: User): Promise<void> => {
    await user.click(user.locator('#nav-book'));
    await user.click(user.locator(`#day-${slot.day}`));
    await user.click(user.locator(`#slot-${slot.id}`));
    await user.select(user.locator('#visit'), visit);
    await user.fill(user.locator('#phone'), phone);
    if (!(await user.requestReview(user.locator('#confirm')))) throw new Error('The booking was not approved.');
    await user.click(user.locator('#confirm'));
    await user.answer({ receiptNumber: await user.locator('#receipt-number').text() });
  };
}
