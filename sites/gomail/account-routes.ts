import type { Hono } from 'hono';
import { found, matchesWords, pageOf, refuse, validate, type World } from '../kit/index.ts';
import {
  type Contact,
  ContactFields,
  type Events,
  FilterFields,
  type MailFilter,
  Settings,
  type State,
} from './model.ts';
import { arrivalTest } from './search.ts';
import { runFilter } from './sorting.ts';

const CONTACTS_PER_PAGE = 12;

export function contactRoutes(app: Hono, { state, record, newId }: World<State, Events>): void {
  const contactWith = (id: string): Contact => found(state.contacts, id, 'This contact no longer exists.');
  const byName = (contacts: Contact[]): Contact[] => contacts.sort((a, b) => a.name.localeCompare(b.name));
  const refuseTaken = (email: string, own?: Contact): void => {
    const holder = state.contacts.find((contact) => contact !== own && contact.email === email);
    if (holder) refuse(`${holder.name} already has that address.`, 409);
  };

  app.get('/api/contacts', (c) => {
    const query = c.req.query('q') ?? '';
    record('contacts_searched', { query });
    const matches = byName(state.contacts.filter(({ name, email }) => matchesWords(query, name, email)));
    return c.json(matches.slice(0, 5).map(({ name, email, note }) => ({ name, email, note })));
  });

  app.get('/api/address-book', (c) => {
    const { q: query = '', page } = c.req.query();
    const matches = state.contacts.filter((one) => matchesWords(query, one.name, one.email, one.phone, one.note));
    const paged = pageOf(byName(matches), page, CONTACTS_PER_PAGE);
    record('contacts_listed', { query, ids: paged.items.map(({ id }) => id) });
    return c.json(paged);
  });

  app.post('/api/contacts', validate('json', ContactFields), (c) => {
    const fields = c.req.valid('json');
    refuseTaken(fields.email);
    const id = newId('contact');
    state.contacts.push({ ...fields, id });
    record('contact_saved', { id });
    return c.json({ id });
  });

  app.put('/api/contacts/:id', validate('json', ContactFields), (c) => {
    const [contact, fields] = [contactWith(c.req.param('id')), c.req.valid('json')];
    refuseTaken(fields.email, contact);
    record('contact_saved', { id: Object.assign(contact, fields).id });
    return c.json({});
  });

  app.delete('/api/contacts/:id', (c) => {
    const { id } = contactWith(c.req.param('id'));
    state.contacts = state.contacts.filter((contact) => contact.id !== id);
    record('contact_deleted', { id });
    return c.json({});
  });
}

export function settingsRoutes(app: Hono, { state, record, newId }: World<State, Events>): void {
  const filterWith = (id: string): MailFilter => found(state.filters, id, 'This filter no longer exists.');
  const save = (id: string | undefined, { includesExisting, ...fields }: FilterFields): { met: number } => {
    const old = id === undefined ? undefined : filterWith(id);
    arrivalTest(state, fields.query);
    if (fields.labelId !== null) found(state.labels, fields.labelId, 'This label no longer exists.');
    const filter = Object.assign(old ?? { id: newId('filter') }, fields);
    if (!old) state.filters.push(filter);
    const met = includesExisting ? runFilter(state, filter, state.mails) : [];
    record('filter_saved', { id: filter.id, threadIds: met.map((thread) => thread.id) });
    return { met: met.length };
  };

  app.get('/api/filters', (c) => {
    record('filters_listed', { ids: state.filters.map(({ id }) => id) });
    return c.json(state.filters);
  });
  app.post('/api/filters', validate('json', FilterFields), (c) => c.json(save(undefined, c.req.valid('json'))));
  app.put('/api/filters/:id', validate('json', FilterFields), (c) =>
    c.json(save(c.req.param('id'), c.req.valid('json'))),
  );

  app.delete('/api/filters/:id', (c) => {
    const { id } = filterWith(c.req.param('id'));
    state.filters = state.filters.filter((filter) => filter.id !== id);
    record('filter_deleted', { id });
    return c.json({});
  });

  app.put('/api/settings', validate('json', Settings), (c) => {
    record('settings_changed', Object.assign(state.settings, c.req.valid('json')));
    return c.json({});
  });
}
