import type { Hono } from 'hono';
import { found, matchesWords, pageOf, validate, type World } from '../../kit/index.ts';
import type { Events, Freelancer, Listing, State } from '../model.ts';
import { PrivateNote, Saving } from '../requests.ts';
import { ROLE_WORDS, SKILLS } from '../seed/other-trades.ts';
import { freelancerWith, idsOf, newestFirst, type Profile, personOf, type Talent } from '../views.ts';

const TALENT_ORDERS = new Map<string | undefined, (a: Freelancer, b: Freelancer) => number>([
  ['cheapest', (a, b) => a.rateCents - b.rateCents],
  ['dearest', (a, b) => b.rateCents - a.rateCents],
  ['success', (a, b) => b.success - a.success],
]);

const LISTING_ORDERS = new Map<string | undefined, (a: Listing, b: Listing) => number>([
  ['budget', (a, b) => b.budgetCents - a.budgetCents || b.maxCents - a.maxCents],
  ['proposals', (a, b) => a.proposals - b.proposals],
]);

/** Where no profile has the words, as with "video editor in Porto", its place and its trade's other names count too. */
function talentFor(freelancers: Freelancer[], query: string): Freelancer[] {
  const ownWords = (one: Freelancer): string[] => [one.name, one.headline, one.category, ...one.skills];
  const direct = freelancers.filter((one) => matchesWords(query, ...ownWords(one)));
  if (direct.length > 0) return direct;
  const wanted = query.replace(/(?<!\S)(an?|in|from|for|with|freelance|freelancers?)(?!\S)/gi, ' ');
  return freelancers.filter((one) =>
    matchesWords(wanted, ...ownWords(one), one.city, one.country, ROLE_WORDS[one.category] ?? ''),
  );
}

export function searchRoutes(app: Hono, { state, record }: World<State, Events>): void {
  const isSaved = (id: string): boolean => state.saved.includes(id);

  app.get('/api/skills', (c) => {
    const query = c.req.query('q') ?? '';
    record('skills_suggested', { query });
    return c.json(
      SKILLS.filter((skill) => matchesWords(query, skill))
        .sort()
        .slice(0, 8),
    );
  });

  app.get('/api/talent', (c) => {
    const query = c.req.query();
    const { q = '', skill, country, success, rate, saved, sort } = query;
    const matches = talentFor(state.freelancers, q)
      .filter(
        (one) =>
          (!skill || one.skills.includes(skill)) &&
          (!country || one.country === country) &&
          (!success || one.success >= Number(success)) &&
          (!rate || one.rateCents <= Number(rate) * 100) &&
          (!saved || isSaved(one.id)),
      )
      .sort(TALENT_ORDERS.get(sort) ?? ((a, b) => b.hours - a.hours));
    const page = pageOf(matches, query.page, 10);
    record('talent_searched', { query, ids: idsOf(page.items) });
    const items = page.items.map(
      (one): Talent => ({
        ...personOf(one),
        skills: one.skills,
        hours: one.hours,
        bio: one.bio,
        saved: isSaved(one.id),
      }),
    );
    return c.json({ ...page, items });
  });

  app.get('/api/talent/:id', (c) => {
    const freelancer = freelancerWith(state, c.req.param('id'));
    record('profile_viewed', { id: freelancer.id });
    return c.json<Profile>({
      ...freelancer,
      saved: isSaved(freelancer.id),
      note: state.notes.find(({ id }) => id === freelancer.id)?.text ?? '',
      contracts: state.contracts
        .filter(({ freelancerId }) => freelancerId === freelancer.id)
        .sort((a, b) => b.start.localeCompare(a.start))
        .map(({ id, title, start, status }) => ({ id, title, start, status })),
    });
  });

  app.put('/api/talent/:id/note', validate('json', PrivateNote), (c) => {
    const { id } = freelancerWith(state, c.req.param('id'));
    const { text } = c.req.valid('json');
    state.notes = [...state.notes.filter((note) => note.id !== id), ...(text ? [{ id, text }] : [])];
    record('note_saved', { id });
    return c.json({});
  });

  app.put('/api/talent/:id/saved', validate('json', Saving), (c) => {
    const { id } = freelancerWith(state, c.req.param('id'));
    const { saved } = c.req.valid('json');
    state.saved = [...state.saved.filter((other) => other !== id), ...(saved ? [id] : [])].sort();
    record('talent_saved', { id, saved });
    return c.json({});
  });

  app.get('/api/listings', (c) => {
    const query = c.req.query();
    const { q = '', skill, pay, level, duration, sort } = query;
    const matches = newestFirst(state.listings)
      .filter(
        (one) =>
          matchesWords(q, one.title, one.category, ...one.skills) &&
          (!skill || one.skills.includes(skill)) &&
          (!pay || one.pay === pay) &&
          (!level || one.level === level) &&
          (!duration || one.duration === duration),
      )
      .sort(LISTING_ORDERS.get(sort) ?? (() => 0));
    const page = pageOf(matches, query.page, 10);
    record('listings_searched', { query, ids: idsOf(page.items) });
    return c.json({ ...page, items: page.items.map(({ client: _, ...row }) => row) });
  });

  app.get('/api/listings/:id', (c) => {
    const listing = found(state.listings, c.req.param('id'), 'This job is no longer listed.');
    record('listing_viewed', { id: listing.id });
    return c.json(listing);
  });
}
