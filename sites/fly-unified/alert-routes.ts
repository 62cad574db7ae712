import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../kit/index.ts';
import { isOnSale, lowestFare } from './fares.ts';
import type { AlertView, Events, State } from './model.ts';
import { NewAlert } from './requests.ts';

export function alertRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const alerts = (): AlertView[] =>
    state.alerts
      .map((alert) => ({ ...alert, nowCents: lowestFare(state.timetable, alert, alert.date)?.cents ?? 0 }))
      .sort((a, b) => a.date.localeCompare(b.date));

  app.get('/api/alerts', (c) => {
    record('alerts_listed', {});
    return c.json(alerts());
  });

  // A search has one alert, so setting it again changes its price.
  app.post('/api/alerts', validate('json', NewAlert), (c) => {
    const { dollars, ...search } = c.req.valid('json');
    if (!isOnSale(search.date, today) || !lowestFare(state.timetable, search, search.date))
      refuse('We sell no flights there on that day.');
    const same = state.alerts.find((alert) =>
      (['from', 'to', 'date', 'cabin'] as const).every((key) => alert[key] === search[key]),
    );
    const alert = { id: same?.id ?? newId('alert'), ...search, belowCents: dollars * 100 };
    if (same) Object.assign(same, alert);
    else state.alerts.push(alert);
    record('alert_set', { id: alert.id });
    return c.json(alerts());
  });

  app.delete('/api/alerts/:id', (c) => {
    const alert = found(state.alerts, c.req.param('id'), 'This alert has already been removed.');
    state.alerts.splice(state.alerts.indexOf(alert), 1);
    record('alert_removed', { id: alert.id });
    return c.json(alerts());
  });
}
