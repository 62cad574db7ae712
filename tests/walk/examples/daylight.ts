export const examples = {
  'POST /appointments': ({ slots }, random) => ({
    form: { slotId: random.pick(slots).id, visit: random.pick(['Follow-up', 'Travel advice']), phone: '415-555-0142' },
  }),
  'POST /appointments/:id/cancel': ({ bookings }, random) =>
    bookings.length > 1 ? { path: { appointments: random.pick(bookings).id } } : undefined,
};
