import type { Hono } from 'hono';
import { found, matchesWords, pageOf, refuse, validate, type World } from '../../kit/index.ts';
import { confirmOffer } from '../letters.ts';
import type { Events, Job, Offer, State } from '../model.ts';
import { amountProblem, LIMIT, NewInvitation, NewOffer } from '../requests.ts';
import { referenceFor } from '../seed/offers.ts';
import { freelancerWith, idsOf, jobWith, newestFirst, withPerson } from '../views.ts';

type Pairing = Pick<Offer, 'freelancerId' | 'jobId'>;

const samePairing = (a: Pairing) => (b: Pairing) => a.freelancerId === b.freelancerId && a.jobId === b.jobId;

export function hiringRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;
  const offerWith = (id: string): Offer => found(state.offers, id, 'We could not find this offer.');
  const openJob = (id: string): Job => {
    const job = jobWith(state, id);
    return job.status === 'open' ? job : refuse('This job is closed.', 409);
  };

  app.get('/api/invitations', (c) => {
    record('invitations_listed', {});
    return c.json(
      newestFirst(state.invitations).map((one) => ({
        ...withPerson(state, one),
        title: jobWith(state, one.jobId).title,
      })),
    );
  });

  app.post('/api/invitations', validate('json', NewInvitation), (c) => {
    const request = c.req.valid('json');
    const { name } = freelancerWith(state, request.freelancerId);
    const job = openJob(request.jobId);
    if (state.invitations.some(samePairing(request))) refuse(`You have already invited ${name} to this job.`, 409);
    if (state.proposals.some(samePairing(request))) refuse(`${name} has already sent a proposal for this job.`, 409);
    const id = newId('invitation');
    state.invitations.push({ ...request, id, day: today });
    record('invitation_sent', { id, freelancerId: request.freelancerId, jobId: job.id });
    return c.json({});
  });

  app.delete('/api/invitations/:id', (c) => {
    const invitation = found(state.invitations, c.req.param('id'), 'This invitation has already been withdrawn.');
    state.invitations = state.invitations.filter((other) => other !== invitation);
    record('invitation_withdrawn', { id: invitation.id });
    return c.json({});
  });

  app.get('/api/offers', (c) => {
    const query = c.req.query();
    const offers = newestFirst(state.offers)
      .map((offer) => withPerson(state, offer))
      .filter(({ status }) => !query.status || status === query.status)
      .filter(({ person, title, reference }) => matchesWords(query.q ?? '', person.name, title, reference));
    const page = pageOf(offers, query.page, 10);
    record('offers_listed', { query, ids: idsOf(page.items) });
    return c.json(page);
  });

  app.get('/api/offers/:id', (c) => {
    const offer = offerWith(c.req.param('id'));
    record('offer_viewed', { id: offer.id });
    return c.json({
      ...withPerson(state, offer),
      contractId: state.contracts.find(({ offerId }) => offerId === offer.id)?.id,
    });
  });

  app.post('/api/offers', validate('json', NewOffer), (c) => {
    const request = c.req.valid('json');
    const { name } = freelancerWith(state, request.freelancerId);
    const { title } = openJob(request.jobId);
    const problem = amountProblem(request.pay, request.amountCents);
    if (problem) refuse(problem);
    const weeklyHours = request.pay === 'hourly' ? (request.weeklyHours ?? 0) : null;
    if (weeklyHours !== null && (weeklyHours < 1 || weeklyHours > 60)) refuse(LIMIT);
    if (request.start < today) refuse('The start date cannot be in the past.');
    if (state.offers.filter(samePairing(request)).some(({ status }) => status === 'pending'))
      refuse(`${name} already has a pending offer for this job. Withdraw it before you send another.`, 409);

    const reference = referenceFor(world.random, 'OF');
    const offer: Offer = {
      ...request,
      id: newId('offer'),
      reference,
      title,
      weeklyHours,
      day: today,
      status: 'pending',
    };
    state.offers.push(offer);
    record('offer_sent', offer);
    confirmOffer(world, offer, name);
    return c.json(offer);
  });

  app.post('/api/offers/:id/withdraw', (c) => {
    const offer = offerWith(c.req.param('id'));
    if (offer.status !== 'pending') refuse(`This offer has been ${offer.status}, so it cannot be withdrawn.`, 409);
    offer.status = 'withdrawn';
    record('offer_withdrawn', { id: offer.id });
    return c.json({});
  });
}
