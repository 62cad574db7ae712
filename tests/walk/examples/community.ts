export const examples = {
  'POST /api/communities/:id/posts': ({ communities }, random) => {
    const { id, flairs } = random.pick(communities);
    return { path: { communities: id }, json: { title: 'Hello', text: '', flair: random.pick(flairs) } };
  },
  'DELETE /api/writings/:id': ({ me, posts, comments }, random) => {
    const own = [...posts, ...comments].filter(({ author }) => author === me);
    return own.length > 0 ? { path: { writings: random.pick(own).id } } : undefined;
  },
};
