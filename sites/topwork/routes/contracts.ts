import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../../kit/index.ts';
import type { Contract, Events, State } from '../model.ts';
import { ContractStatus, Payment } from '../requests.ts';
import { idsOf, withPerson } from '../views.ts';

export function contractRoutes(app: Hono, { state, record }: World<State, Events>): void {
  const contractWith = (id: string): Contract => found(state.contracts, id, 'We could not find this contract.');
  const running = (id: string): Contract => {
    const contract = contractWith(id);
    return contract.status === 'ended' ? refuse('This contract has ended.', 409) : contract;
  };

  app.get('/api/contracts', (c) => {
    const query = c.req.query();
    const contracts = state.contracts
      .filter(({ status }) => !query.status || status === query.status)
      .sort((a, b) => b.start.localeCompare(a.start));
    record('contracts_listed', { query, ids: idsOf(contracts) });
    return c.json(contracts.map(({ entries: _, ...row }) => withPerson(state, row)));
  });

  app.get('/api/contracts/:id', (c) => {
    const contract = contractWith(c.req.param('id'));
    record('contract_viewed', { id: contract.id });
    return c.json(withPerson(state, contract));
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
}
