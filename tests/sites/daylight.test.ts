import { expect, test } from '@playwright/test';
import { daylight } from '../../sites/daylight/index.ts';
import { openPages } from '../support/site-api.ts';

test('daylight answers a second cancellation, and an old receipt, with the list of appointments', async () => {
  const { state, visit } = openPages(daylight);
  await visit('/appointments', {
    slotId: state.slots[0].id,
    visit: 'Follow-up',
    phone: '415-555-0142',
    note: 'a\r\nb',
  });
  const [{ id, note }] = state.bookings;
  expect(note).toBe('a\nb');
  await visit(`/appointments/${id}/cancel`, {});
  for (const page of [await visit(`/appointments/${id}/cancel`, {}), await visit(`/appointments/${id}`)])
    expect(page).toMatch(/<h1>My appointments.*has been cancelled/s);
});
