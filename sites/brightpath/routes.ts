import type { Context, Hono } from 'hono';
import { refuse, type World } from '../kit/index.ts';
import { type Details, EnquiryForm, type Events, type Problems, type State } from './model.ts';
import { contactPage } from './pages/contact.ts';
import { enquiriesPage, sentPage } from './pages/enquiries.ts';
import { layout, notFoundPage, type View } from './pages/layout.ts';
import { homePage, servicePage } from './pages/marketing.ts';
import { SERVICES } from './services.ts';

const GONE = 'That draft has already been sent or deleted.';

type Reply = Response | Promise<Response>;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, today } = world;
  const show = (c: Context, view: View, status: 200 | 400 | 404 = 200): Reply =>
    c.html(world.page({ title: `${view.title} | Brightpath`, body: layout(view) }), status);

  const hasDraft = (id: string): boolean => state.drafts.some((draft) => draft.id === id);
  const draftIsGone = (c: Context): Reply => show(c, enquiriesPage(state, GONE), 404);

  /** Hands valid details to `accept`, or shows the form again with what is wrong. */
  const withDetails = async (c: Context, accept: (details: Details, draftId?: string) => Reply): Promise<Response> => {
    const body = Object.entries(await c.req.parseBody());
    const values = Object.fromEntries(body.map(([name, value]) => [name, String(value)]));
    if (values.id && !hasDraft(values.id)) {
      // What was typed stays, as a new enquiry.
      return show(c, contactPage(state.form, { values: { ...values, id: undefined }, refusal: GONE }), 400);
    }
    const { data, error } = EnquiryForm.safeParse(values);
    const problems: Problems = Object.fromEntries(error?.issues.map(({ path, message }) => [path[0], message]) ?? []);
    const clientNumber = (values.clientNumber ?? '').trim().toUpperCase();
    if (clientNumber && !state.clientNumbers.includes(clientNumber))
      problems.clientNumber = 'We have no client with this number.';

    const fields = Object.keys(problems);
    if (data && fields.length === 0) return accept(data, values.id);
    record('form_refused', { fields, clientNumber });
    return show(c, contactPage(state.form, { values, problems, refusal: 'Please check the marked fields.' }), 400);
  };

  app.get('/', (c) => show(c, homePage()));
  app.get('/services/:id', (c) => {
    const service = SERVICES.find(({ id }) => id === c.req.param('id'));
    if (!service) return show(c, notFoundPage(), 404);
    record('service_viewed', { name: service.name });
    return show(c, servicePage(service));
  });

  app.get('/contact', (c) => {
    const topic = SERVICES.find(({ id }) => id === c.req.query('about'))?.name ?? '';
    record('form_viewed', { topic });
    return show(c, contactPage(state.form, { values: { topic } }));
  });

  app.post('/drafts', (c) => {
    if (!state.form.canSaveDrafts) refuse('Drafts cannot be saved at the moment.', 403);
    return withDetails(c, (details, draftId) => {
      const earlier = state.drafts.find(({ id }) => id === draftId);
      const draft = { ...details, id: earlier?.id ?? world.newId('draft'), day: today };
      if (earlier) Object.assign(earlier, draft);
      else state.drafts.push(draft);
      record('draft_saved', { id: draft.id });
      return c.redirect(`/brightpath/drafts/${draft.id}`, 303);
    });
  });
  app.get('/drafts/:id', (c) => {
    const draft = state.drafts.find(({ id }) => id === c.req.param('id'));
    if (!draft) return draftIsGone(c);
    record('form_viewed', { topic: draft.topic });
    // Or else Back, after sending it, would show that it has not been sent.
    c.header('cache-control', 'no-store');
    return show(c, contactPage(state.form, { values: draft, savedOn: draft.day }));
  });
  app.post('/drafts/:id/delete', (c) => {
    const id = c.req.param('id');
    if (!hasDraft(id)) return draftIsGone(c);
    state.drafts = state.drafts.filter((draft) => draft.id !== id);
    record('draft_deleted', { id });
    return c.redirect('/brightpath/enquiries', 303);
  });

  const newReference = (): string => {
    const id = `ENQ-${world.random.int(10_000, 99_999)}`;
    return state.enquiries.some((enquiry) => enquiry.id === id) ? newReference() : id;
  };
  app.get('/enquiries', (c) => show(c, enquiriesPage(state)));
  app.post('/enquiries', (c) =>
    withDetails(c, (details, draftId) => {
      const id = newReference();
      state.enquiries.push({ ...details, id, day: today });
      state.drafts = state.drafts.filter((draft) => draft.id !== draftId);
      record('enquiry_sent', { id });
      world.sendLetter({
        from: { name: 'Brightpath', email: 'hello@brightpath.example' },
        subject: `We have your enquiry, ${id}`,
        body: `Thank you for writing to us about ${details.topic.toLowerCase()}.\n\nA partner will reply within two working days.`,
      });
      return c.redirect(`/brightpath/enquiries/${id}`, 303);
    }),
  );
  app.get('/enquiries/:id', (c) => {
    const enquiry = state.enquiries.find(({ id }) => id === c.req.param('id'));
    return enquiry ? show(c, sentPage(enquiry)) : show(c, notFoundPage(), 404);
  });

  app.get('*', (c) => show(c, notFoundPage(), 404));
}
