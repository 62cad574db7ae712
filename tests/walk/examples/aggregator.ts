const anyItem = ({ stories, comments }, random) => ({ item: random.pick(random.pick([stories, comments])).id });

export const examples = {
  'POST /item/:id': (state, random) => ({ path: anyItem(state, random), form: { text: 'Well put.' } }),
  'POST /item/:id/vote': (state, random) => ({ path: anyItem(state, random) }),
  'POST /item/:id/hide': ({ stories }, random) => ({ path: { item: random.pick(stories).id } }),
  'POST /item/:id/delete': ({ me, stories, comments }, random) => {
    const own = [...stories, ...comments].filter(({ by }) => by === me);
    return own.length > 0 ? { path: { item: random.pick(own).id } } : undefined;
  },
  'POST /submit': ({ stories }, random) => ({
    form: { title: 'A find', url: random.pick([random.pick(stories).url, 'https://finds.example/one']), text: 'Look.' },
  }),
};
