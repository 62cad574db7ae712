import type { Hono } from 'hono';
import { found, pageOf, validate, type World } from '../kit/index.ts';
import { replyTo, topicsOf } from './assistant.ts';
import { instanceRoutes } from './instance-routes.ts';
import {
  BillingEdit,
  type ConsoleView,
  type Events,
  PopupParam,
  type SheetView,
  type State,
  TextRequest,
} from './model.ts';
import { SheetQuery } from './requests.ts';
import { resourceRoutes } from './resource-routes.ts';
import { SCREENS } from './screens.ts';
import { SHEETS } from './sheets.ts';

/** From the first page view, so that moving between pages does not hold a popup off. */
const POPUP_DELAYS_MS = { promotion: 1200, 'security-alert': 2200, notification: 12_000 };

const PAGE_SIZE = 12;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, now, user } = world;
  let firstViewAt: number | undefined;

  for (const [path, screenOf] of Object.entries(SCREENS)) {
    app.on('GET', [`/${path}.html`, ...(path === 'console' ? ['/', '/index.html'] : [])], (c) => {
      firstViewAt ??= now();
      const elapsedMs = now() - firstViewAt;
      const popups = PopupParam.options
        .filter((id) => !state.dismissedPopups.includes(id))
        .map((id) => ({ id, dueInMs: Math.max(0, POPUP_DELAYS_MS[id] - elapsedMs) }));
      const { notifications } = state;
      const data: ConsoleView = {
        path,
        screen: screenOf(state),
        user: { name: user.name, email: user.email },
        notifications,
        popups,
      };
      return c.html(world.page({ title: 'Nimbrel Cloud Console', data }));
    });
  }

  instanceRoutes(app, world);
  resourceRoutes(app, world);

  for (const [name, sheetOf] of Object.entries(SHEETS)) {
    app.get(`/api/sheets/${name}`, validate('query', SheetQuery), (c) => {
      const { id, q, page } = c.req.valid('query');
      const { rows, ...sheet } = sheetOf(state, id);
      const words = q.toLowerCase().split(/\s+/);
      const matching = rows.filter(({ cells }) => words.every((word) => cells.join(' ').toLowerCase().includes(word)));
      const shown = pageOf(matching, page, PAGE_SIZE);
      record('sheet_viewed', { name, id, rowIds: shown.items.map((row) => row.id) });
      return c.json<SheetView>({ ...sheet, ...shown });
    });
  }

  app.get('/api/invoices/:id/csv', (c) => {
    const { id, lines } = found(state.invoices, c.req.param('id'), 'There is no such invoice.');
    record('invoice_downloaded', { id });
    return c.body(`service,usd\r\n${lines.map(({ service, usd }) => `${service},${usd}\r\n`).join('')}`, 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="${id}.csv"`,
    });
  });

  app.post('/api/chat', validate('json', TextRequest), (c) => {
    const { text } = c.req.valid('json');
    const topics = topicsOf(text);
    state.chat.push(
      { id: newId('message'), from: 'user', text },
      { id: newId('message'), from: 'assistant', text: replyTo(topics, state.databases, user.firstName) },
    );
    record('chat_sent', { text, topics });
    return c.json(state.chat);
  });

  app.delete('/api/popups/:id', (c) => {
    const { data: id } = PopupParam.safeParse(c.req.param('id'));
    if (id && !state.dismissedPopups.includes(id)) state.dismissedPopups.push(id);
    return c.json({});
  });

  app.post('/api/notifications/read', (c) => {
    for (const notification of state.notifications) notification.read = true;
    return c.json(state.notifications);
  });

  app.patch('/api/billing', validate('json', BillingEdit), (c) => {
    const edit = c.req.valid('json');
    Object.assign(state.billing, edit);
    record('billing_changed', edit);
    return c.json(state.billing);
  });
}
