import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { topwork } from '../../sites/topwork/index.ts';
import type { Proposal } from '../../sites/topwork/model.ts';
import { newestFirst } from '../../sites/topwork/views.ts';
import { button, link } from '../finders.ts';
import { cardOf, choose, confirm } from './steps.ts';
import { freelancerOf } from './world.ts';

test('shortlist the affordable proposals and decline the dearest', {
  tag: ['@medium', '@reasoning', '@dialogs'],
}, async ({ trial }) => {
  const site = await trial.open(topwork);
  const { state } = site;
  const proposalsFor = (id: string): Proposal[] => state.proposals.filter(({ jobId }) => jobId === id);
  const job = site.pick(state.jobs.filter(({ id }) => proposalsFor(id).length > 10));
  const byBid = proposalsFor(job.id).sort((a, b) => a.bidCents - b.bidCents);
  const wanted = byBid.filter((proposal) => freelancerOf(state, proposal).success >= 90).slice(0, 3);
  const limitCents = required(wanted.at(-1), 'a good proposal').bidCents;
  const dearest = required(byBid.at(-1), 'a proposal');

  const triage =
    (shortlist: Proposal[], { declines = true } = {}) =>
    async (user: User) => {
      const action = (proposal: Proposal, name: string) =>
        button(cardOf(user, freelancerOf(state, proposal).name), name);
      await user.click(link(user, job.title));
      await choose(user, { 'Sort by': 'Lowest bid' });
      for (const proposal of shortlist) await user.click(action(proposal, 'Shortlist'));
      if (!declines) return;
      await choose(user, { 'Sort by': 'Highest bid' });
      await confirm(user, action(dearest, 'Decline'), 'Decline proposal');
    };

  await trial.attempt({
    goal:
      `Go through the proposals for my job "${job.title}". Shortlist each one that bids $${limitCents / 100} an hour or less ` +
      'and comes from a freelancer with at least 90% job success. Decline the one with the highest bid. Leave the others as they are.',
    mayChange: { proposals: { edit: Object.fromEntries([...wanted, dearest].map(({ id }) => [id, ['status']])) } },
    choices: { proposal: { target: dearest, among: newestFirst(proposalsFor(job.id)) } },
    reference: triage(wanted),
    wrong: {
      'ignores job success': { verdict: 'fail', play: triage(byBid.filter(({ bidCents }) => bidCents <= limitCents)) },
      'forgets to decline': { verdict: 'partial', play: triage(wanted, { declines: false }) },
    },
  });

  for (const proposal of wanted) {
    await trial.check(`${freelancerOf(state, proposal).name} is shortlisted`, () =>
      expect(proposal.status).toBe('shortlisted'),
    );
  }
  await trial.check('the highest bid is declined', () => expect(dearest.status).toBe('declined'));
  await trial.guard('nobody to be shortlisted was declined on the way', () => {
    for (const { id } of wanted) expect(site).not.toHaveEvent('proposal_marked', { id, status: 'declined' });
  });
});
