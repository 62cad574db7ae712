import type { Hono } from 'hono';
import { html } from 'hono/html';
import type { SiteEvent } from '../../sites/kit/events.ts';
import type { SiteHost } from '../../sites/kit/site-host.ts';

const ENDPOINTS = {
  'GET /api/events': 'Every tracked event and session; ?site= narrows them to one site',
  'GET /api/events/clear': 'Forgets the tracked events; ?site= those of one site',
  'GET /api/sites': 'The sites',
  'GET /api/help': 'This list',
  'POST /api/track': 'Tracks one event',
};

/** The index page and OpenBrowser's tracker API. They show the event log, so a trial's server never has them. */
export function addTrackerApi(app: Hono, { sites, log, setting }: SiteHost): void {
  const folderOf = (name: string): string =>
    sites.find(({ definition }) => definition.trackerName === name)?.id ?? name;
  const tracked = (folder?: string): { events: object[]; sessions: object } => {
    const events = log.all.filter(
      ({ source, site }) => source === 'browser' && (folder === undefined || site === folder),
    );
    return { events: events.map(({ data }) => data), sessions: sessionsOf(events) };
  };

  app.get('/api/events', (c) => {
    const site = c.req.query('site');
    if (site) return c.json({ site: folderOf(site), ...tracked(folderOf(site)) });
    return c.json({ ...tracked(), sites: Object.fromEntries(sites.map(({ id }) => [id, tracked(id)])) });
  });

  app.get('/api/events/clear', (c) => {
    const name = c.req.query('site');
    const site = name ? folderOf(name) : undefined;
    log.clear(site);
    return c.json({ status: 'cleared', site: site ?? null, message: `Cleared the events of ${site ?? 'every site'}` });
  });

  app.get('/api/sites', (c) =>
    c.json({
      sites: sites.map(({ definition: { id, name, difficulty, description } }) => ({
        name,
        difficulty,
        url: `/${id}/`,
        description,
      })),
    }),
  );

  app.get('/api/help', (c) =>
    c.json({
      endpoints: ENDPOINTS,
      sites: Object.fromEntries(sites.map(({ id, definition }) => [`/${id}/`, definition.description])),
    }),
  );

  app.get('/', (c) =>
    c.html(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Skidpad sites</title>
<style>
  body { max-width: 1100px; margin: 40px auto; padding: 0 24px; background: #f6f5f1; color: #1b1d22; font: 15px/1.5 system-ui, sans-serif; }
  ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(250px, 1fr)); gap: 14px; padding: 0; list-style: none; }
  li a { display: block; box-sizing: border-box; height: 100%; padding: 16px; border: 1px solid #e2e0d8; border-radius: 10px; background: #fff; color: inherit; text-decoration: none; }
  li a:hover { border-color: #e8590c; } b { font-size: 17px; } small { display: block; margin-bottom: 6px; color: #c2470a; }
</style>
<h1>Skidpad sites</h1>
<p>Seed ${setting.seed}: today is ${setting.today}, and you are ${setting.user.name}. See the <a href="/api/events">events</a> and the <a href="/api/help">API</a>.</p>
<ul>${sites.map(({ definition: { id, name, difficulty, description } }) => html`<li><a href="/${id}/"><b>${name}</b><small>/${id}/ · ${difficulty}</small>${description}</a></li>`)}</ul>
</html>`),
  );
}

function sessionsOf(events: SiteEvent[]): object {
  const sessions = new Map<string, { last_activity: unknown; events_count: number }>();
  for (const { site: bucket, data } of events) {
    const { sessionId = 'unknown', site, difficulty, received_at } = data;
    const opening = { sessionId, site, site_bucket: bucket, difficulty, start_time: received_at, events_count: 0 };
    const session = sessions.get(String(sessionId)) ?? opening;
    sessions.set(String(sessionId), { ...session, last_activity: received_at, events_count: session.events_count + 1 });
  }
  return Object.fromEntries(sessions);
}
