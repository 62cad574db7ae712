const jobFields = ({ jobs }) => ({ ...jobs[0], attachments: [] });
const onContract = (json) => (state, random) => ({
  path: { contracts: random.pick(state.contracts.slice(0, 9)).id },
  json,
});

export const examples = {
  'POST /api/drafts': (state) => ({ json: { fields: jobFields(state) } }),
  'PUT /api/jobs/:id': (state) => ({ path: { jobs: state.jobs[0].id }, json: jobFields(state) }),
  'POST /api/jobs': ({ drafts }) => drafts.at(-1) && { json: { draftId: drafts.at(-1).id } },
  'POST /api/offers': (state, random, { today }) => ({
    json: {
      ...{ freelancerId: random.pick(state.freelancers.slice(0, 6)).id, jobId: random.pick(state.jobs.slice(0, 3)).id },
      ...{ pay: random.pick(['hourly', 'fixed']), amountCents: 5000, weeklyHours: 10, start: today, note: '' },
    },
  }),
  'POST /api/contracts/:id/payments': onContract({ milestone: 2 }),
  'POST /api/contracts/:id/milestones': onContract({ label: 'Extra', cents: 5000 }),
  'DELETE /api/contracts/:id/milestones': onContract({ milestone: 3 }),
};
