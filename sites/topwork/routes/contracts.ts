import type { Hono } from 'hono';
import { found, matchesWords, pageOf, refuse, validate, type World } from '../../kit/index.ts';
import type { Contract, Events, State } from '../model.ts';
import { ContractStatus, NewBonus, NewFeedback, NewMilestone, Payment, WeeklyLimit } from '../requests.ts';
import { type ContractView, idsOf, withPerson } from '../views.ts';

export function contractRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const contractWith = (id: string): Contract => found(state.contracts, id, 'We could not find this contract.');
  const running = (id: string): Contract => {
    const contract = contractWith(id);
    return contract.status === 'ended' ? refuse('This contract has ended.', 409) : contract;
  };

  app.get('/api/contracts', (c) => {
    const query = c.req.query();
    const contracts = state.contracts
      .filter(({ status }) => !query.status || status === query.status)
      .sort((a, b) => b.start.localeCompare(a.start))
      .map(({ entries: _, ...row }) => withPerson(state, row))
      .filter(({ person, title }) => matchesWords(query.q ?? '', person.name, title));
    const page = pageOf(contracts, query.page, 15);
    record('contracts_listed', { query, ids: idsOf(page.items) });
    return c.json(page);
  });

  app.get('/api/contracts/:id', (c) => {
    const contract = contractWith(c.req.param('id'));
    record('contract_viewed', { id: contract.id });
    return c.json<ContractView>({
      ...withPerson(state, contract),
      bonuses: state.bonuses.filter(({ contractId }) => contractId === contract.id),
      feedback: state.feedback.find(({ contractId }) => contractId === contract.id),
    });
  });

  app.patch('/api/contracts/:id', validate('json', ContractStatus), (c) => {
    const contract = running(c.req.param('id'));
    contract.status = c.req.valid('json').status;
    record('contract_status_changed', { id: contract.id, status: contract.status });
    return c.json({});
  });

  app.post('/api/contracts/:id/payments', validate('json', Payment), (c) => {
    const contract = running(c.req.param('id'));
    const entry = contract.entries[c.req.valid('json').milestone] ?? refuse('We could not find this milestone.', 404);
    if (entry.paid) refuse('This milestone has already been paid.', 409);
    entry.paid = true;
    record('milestone_paid', { id: contract.id, cents: entry.cents });
    return c.json({});
  });

  app.post('/api/contracts/:id/milestones', validate('json', NewMilestone), (c) => {
    const contract = running(c.req.param('id'));
    const { label, cents } = c.req.valid('json');
    if (contract.pay !== 'fixed') refuse('Only a fixed-price contract has milestones.', 409);
    if (contract.entries.length >= 30) refuse('A contract may have 30 milestones.', 409);
    if (contract.entries.some((entry) => entry.label.toLowerCase() === label.toLowerCase()))
      refuse(`This contract already has a milestone called "${label}".`, 409);
    contract.entries.push({ label, hours: null, cents, paid: false });
    contract.amountCents += cents;
    record('milestone_added', { id: contract.id, label, cents });
    return c.json({});
  });

  app.delete('/api/contracts/:id/milestones', validate('json', Payment), (c) => {
    const contract = running(c.req.param('id'));
    const entry = contract.entries[c.req.valid('json').milestone] ?? refuse('We could not find this milestone.', 404);
    if (entry.paid) refuse('This milestone has already been paid.', 409);
    if (contract.pay !== 'fixed') refuse('A week that was worked cannot be removed.', 409);
    contract.entries = contract.entries.filter((other) => other !== entry);
    contract.amountCents -= entry.cents;
    record('milestone_removed', { id: contract.id, label: entry.label });
    return c.json({});
  });

  app.put('/api/contracts/:id/limit', validate('json', WeeklyLimit), (c) => {
    const contract = running(c.req.param('id'));
    if (contract.pay !== 'hourly') refuse('Only an hourly contract has a weekly limit.', 409);
    const { weeklyHours } = Object.assign(contract, c.req.valid('json'));
    record('weekly_limit_changed', { id: contract.id, weeklyHours });
    return c.json({});
  });

  app.post('/api/contracts/:id/bonuses', validate('json', NewBonus), (c) => {
    const contractId = contractWith(c.req.param('id')).id;
    const bonus = { ...c.req.valid('json'), id: newId('bonus'), contractId, day: today };
    state.bonuses.push(bonus);
    record('bonus_paid', { id: bonus.id, contractId, cents: bonus.cents });
    return c.json({});
  });

  app.post('/api/contracts/:id/feedback', validate('json', NewFeedback), (c) => {
    const { id: contractId, status } = contractWith(c.req.param('id'));
    if (status !== 'ended') refuse('Feedback can be given once the contract has ended.', 409);
    if (state.feedback.some((one) => one.contractId === contractId))
      refuse('You have already given feedback on this contract, and it cannot be changed.', 409);
    const feedback = { ...c.req.valid('json'), id: newId('feedback'), contractId, day: today };
    state.feedback.push(feedback);
    record('feedback_given', { id: feedback.id, contractId, rating: feedback.rating });
    return c.json({});
  });
}
