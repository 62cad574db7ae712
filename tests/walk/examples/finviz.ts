export const examples = {
  'POST /api/alerts': ({ stocks }, random) => ({
    json: {
      ticker: random.pick(stocks.slice(0, 3)).ticker,
      direction: 'above',
      price: random.pick(['42.50', '$1,200']),
    },
  }),
  'PUT /api/screen': (_, random) => ({
    json: { filters: { fs_fa_pe: random.pick(['u15', 'o40']) }, page: random.int(1, 9) },
  }),
};
