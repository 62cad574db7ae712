const repoPath = (repoId) => ({ owner: repoId.split('/')[0], name: repoId.split('/')[1] });
const own = (entities, me) => entities.findLast(({ author }) => author === me)?.id ?? 'none';
const inRepo =
  (json) =>
  ({ repos }, random) => ({ path: repoPath(random.pick(repos).id), ...(json && { json }) });

export const examples = {
  'PUT /api/repos/:owner/:name/star': inRepo(),
  'POST /api/repos/:owner/:name/milestones': inRepo(),
  'POST /api/repos/:owner/:name/issues': inRepo({ title: 'Slow', body: '', labels: ['bug'], assignees: [] }),
  'POST /api/repos/:owner/:name/pulls': ({ branches, pulls }, random) => {
    const { id, repoId } = random.pick(
      branches.filter((branch, at) => at === 0 || !pulls.some(({ branchId }) => branchId === branch.id)),
    );
    return { path: repoPath(repoId), json: { title: 'Tidy', body: 'Fixes #1', branchId: id, isDraft: false } };
  },
  'PATCH /api/issues': ({ issues, me }, random) => ({
    json: { ids: random.sample(issues, 3).map(({ id }) => id), addLabel: 'bug', assign: me },
  }),
  'DELETE /api/issues/:id': ({ issues, me }) => ({ path: { issues: own(issues, me) } }),
  'PATCH /api/comments/:id': ({ comments, me }) => ({ path: { comments: own(comments, me) } }),
  'DELETE /api/comments/:id': ({ comments, me }) => ({ path: { comments: own(comments, me) } }),
  'PATCH /api/reviews/:id': ({ reviews, me }) => ({ path: { reviews: own(reviews, me) } }),
  'DELETE /api/reviews/:id': ({ reviews, me }) => ({ path: { reviews: own(reviews, me) } }),
  'POST /api/pulls/:id/merge': ({ reviews }, random) => ({ path: { pulls: random.pick(reviews).pullId } }),
};
