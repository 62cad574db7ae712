import type { Context, Hono } from 'hono';
import { found, type World } from '../kit/index.ts';
import { obstacleTo, slotOf, when } from './diary.ts';
import { BookingForm, type Events, type State } from './model.ts';
import { appointmentsPage, receiptPage } from './pages/appointments.ts';
import { calendarPage, detailsPage, unavailablePage } from './pages/booking.ts';
import { homePage, layout, notFoundPage, type View } from './pages/layout.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, user } = world;
  const show = (c: Context, view: View, status: 200 | 400 | 404 | 409 = 200): Response | Promise<Response> =>
    c.html(world.page({ title: `${view.title} | Daylight`, body: layout(user, view) }), status);

  app.get('/', (c) => show(c, homePage()));
  app.get('/book', (c) => show(c, calendarPage(state)));
  app.get('/book/:day', (c) => {
    const day = c.req.param('day');
    if (!state.slots.some((slot) => slot.day === day)) return show(c, notFoundPage(), 404);
    record('day_viewed', { day });
    return show(c, calendarPage(state, day));
  });

  app.get('/slots/:id', (c) => {
    const slot = state.slots.find(({ id }) => id === c.req.param('id'));
    if (!slot) return show(c, notFoundPage(), 404);
    record('slot_viewed', { slotId: slot.id });
    const obstacle = obstacleTo(state, slot);
    return show(c, obstacle ? unavailablePage(slot, obstacle) : detailsPage(user, slot));
  });

  app.post('/appointments', async (c) => {
    const values = await c.req.parseBody();
    const slot = found(state.slots, String(values.slotId), 'The clinic does not offer this time.');
    const turnDown = (problem: string, status: 400 | 409): Response | Promise<Response> => {
      record('booking_refused', { slotId: slot.id, phone: String(values.phone ?? ''), problem });
      return show(c, detailsPage(user, slot, values, problem), status);
    };
    const { data, error } = BookingForm.safeParse(values);
    if (error) return turnDown(error.issues[0]?.message ?? 'Please check your details.', 400);
    const obstacle = obstacleTo(state, slot, data.visit);
    if (obstacle) return turnDown(obstacle, 409);

    const id = `DL-${world.random.int(100_000, 999_999)}`;
    state.bookings.push({ ...data, id });
    record('booked', { id, slotId: slot.id });
    world.sendLetter({
      from: { name: 'Daylight Clinic', email: 'desk@daylight.example' },
      subject: `Your appointment is booked: ${id}`,
      body: `${data.visit}, ${when(slot)}.\n\nYour receipt number is ${id}. The receipt is simulated, and no payment was taken.`,
    });
    return c.redirect(`/daylight/appointments/${id}`, 303);
  });

  const showAppointments = (c: Context, problem?: string): Response | Promise<Response> => {
    record('appointments_viewed', { ids: state.bookings.map(({ id }) => id) });
    return show(c, appointmentsPage(state, problem), problem ? 404 : 200);
  };
  const bookingIsGone = (c: Context) =>
    showAppointments(c, 'That appointment has been cancelled, or was never booked.');
  app.get('/appointments', (c) => showAppointments(c));
  app.get('/appointments/:id', (c) => {
    const booking = state.bookings.find(({ id }) => id === c.req.param('id'));
    return booking ? show(c, receiptPage(user, booking, slotOf(state, booking))) : bookingIsGone(c);
  });
  app.post('/appointments/:id/cancel', (c) => {
    const id = c.req.param('id');
    if (!state.bookings.some((booking) => booking.id === id)) return bookingIsGone(c);
    state.bookings = state.bookings.filter((booking) => booking.id !== id);
    record('cancelled', { id });
    return c.redirect('/daylight/appointments', 303);
  });

  app.get('*', (c) => show(c, notFoundPage(), 404));
}
