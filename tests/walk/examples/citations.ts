const anyPaper = ({ works }, random) => ({ path: { library: random.pick(works).id } });

export const examples = {
  'POST /author/:id/:action': ({ authors }, random) => ({
    path: { author: random.pick(authors).id, action: random.pick(['follow', 'unfollow']) },
  }),
  'POST /library/:id': anyPaper,
  'POST /library/:id/remove': anyPaper,
};
