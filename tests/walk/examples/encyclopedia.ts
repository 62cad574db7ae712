export const examples = {
  'POST /watchlist': ({ articles }, random) => ({ form: { id: random.pick(articles).id } }),
};
