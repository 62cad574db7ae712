import type { Hono } from 'hono';
import { matchesWords, pageOf, refuse, validate } from '../../kit/index.ts';
import { RECRUITING } from '../data/work.ts';
import { type Contact, type Guild, ME, type Member, type Profile, ProfileEdit, Switch } from '../model.ts';
import { memberCard, memberWith, postView, relationTo } from '../views.ts';

/** What people call a trade that goes by another name here. */
const otherTitleOf = ({ headline }: Member): string =>
  headline.includes(RECRUITING.title) ? 'Recruiter Recruiting' : '';

function degreeOf({ connectedOn, mutuals }: Member): string {
  if (connectedOn) return '1st';
  return mutuals > 0 ? '2nd' : '3rd';
}

function matches(member: Member, { q = '', degree, city, company, past, school }: Record<string, string>): boolean {
  const employers = member.experience.map((position) => position.company);
  return (
    (!degree || degreeOf(member) === degree) &&
    (!city || member.city === city) &&
    (!company || member.company === company) &&
    (!past || employers.slice(1).includes(past)) &&
    (!school || member.school === school) &&
    matchesWords(q, member.name, member.headline, member.city, member.school, ...member.skills, otherTitleOf(member))
  );
}

export function peopleRoutes(app: Hono, { state, record }: Guild): void {
  const others = (): Member[] => state.members.filter(({ id }) => id !== ME);
  const cards = (members: Member[]) => members.map((member) => memberCard(state, member));

  app.get('/api/people', (c) => {
    const query = c.req.query();
    const results = others().filter((member) => matches(member, query));
    const page = pageOf(results, query.page, 10);
    record('people_searched', { query, ids: page.items.map(({ id }) => id) });
    return c.json({ ...page, items: cards(page.items) });
  });

  app.get('/api/suggestions', (c) => {
    const strangers = others().filter((member) => relationTo(state, member) === 'none');
    return c.json(cards(strangers.sort((a, b) => b.mutuals - a.mutuals).slice(0, 4)));
  });

  app.get('/api/people/:id', (c) => {
    const member = memberWith(state, c.req.param('id'));
    const { id, about, experience, school, skills } = member;
    const posts = state.posts.filter(({ authorId }) => authorId === id).map((post) => postView(state, post));
    const colleagues = cards(others().filter((other) => other !== member && other.company === member.company));
    record('profile_viewed', { id });
    const details = { about, experience, school, skills, posts, colleagues: colleagues.slice(0, 4) };
    return c.json({ ...memberCard(state, member), ...details } satisfies Profile);
  });

  app.get('/api/people/:id/contact', (c) => {
    const { id, email, phone, connectedOn } = memberWith(state, c.req.param('id'));
    record('contact_viewed', { id });
    return c.json({ email, connectedOn, phone: connectedOn || id === ME ? phone : null } satisfies Contact);
  });

  app.put('/api/profile', validate('json', ProfileEdit), (c) => {
    const { headline } = Object.assign(memberWith(state, ME), c.req.valid('json'));
    record('profile_edited', { headline });
    return c.json({});
  });

  app.put('/api/people/:id/follow', validate('json', Switch), (c) => {
    const member = memberWith(state, c.req.param('id'));
    if (member.id === ME) refuse('You cannot follow yourself.');
    member.following = c.req.valid('json').on;
    record('follow_changed', { id: member.id, following: member.following });
    return c.json({});
  });

  app.delete('/api/people/:id/connection', (c) => {
    const member = memberWith(state, c.req.param('id'));
    if (!member.connectedOn) refuse('You are not connected.', 409);
    member.connectedOn = null;
    record('connection_removed', { id: member.id });
    return c.json({});
  });
}
