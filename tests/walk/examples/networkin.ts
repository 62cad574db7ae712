const someone = (entities, random) => entities.length > 0 && { path: { people: random.pick(entities).memberId } };
const own = (entities) => entities.findLast(({ authorId }) => authorId === 'me')?.id ?? 'none';

export const examples = {
  'POST /api/jobs/:id/application': ({ jobs, resumes }, random) => ({
    path: { jobs: random.pick(jobs.slice(0, 8)).id },
    json: {
      ...{ email: 'ann@mail.example', phone: '415-555-0142', resumeId: random.pick(resumes).id },
      answers: { years: '4', authorized: 'Yes', sponsorship: 'No', notice: '2 weeks' },
    },
  }),
  'DELETE /api/jobs/:id/application': ({ applications }) => ({ path: { jobs: applications[0]?.jobId ?? 'none' } }),
  'POST /api/resumes': () => ({ json: { name: 'cv.txt', content: 'Q1Y=' } }),
  'PUT /api/people/:id/reply': ({ invitations }, random) => ({
    ...someone(invitations, random),
    json: { status: random.pick(['accepted', 'ignored']) },
  }),
  'POST /api/people/:id/invitation': ({ invitations }, random) => ({
    ...someone(invitations, random),
    json: { note: '' },
  }),
  'DELETE /api/people/:id/invitation': ({ sentInvitations }, random) => someone(sentInvitations, random) || undefined,
  'DELETE /api/people/:id/connection': ({ messages }, random) => someone(messages, random) || undefined,
  'POST /api/threads/:id': ({ messages }, random) => ({ ...someone(messages, random), json: { text: 'Hello' } }),
  'PUT /api/posts/:id': ({ posts }) => ({ path: { posts: own(posts) }, json: { text: 'News', audience: 'anyone' } }),
  'DELETE /api/posts/:id': ({ posts }) => ({ path: { posts: own(posts) } }),
  'DELETE /api/comments/:id': ({ comments }) => ({ path: { comments: own(comments) } }),
};
