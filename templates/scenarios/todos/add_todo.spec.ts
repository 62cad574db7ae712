import { defineApp, expect, test, type User } from 'skidpad';

const todos = defineApp<{ todos: { id: number; title: string }[] }>({
  url: 'http://localhost:4517/',
  reset: ({ request }) => request.post('/test/reset'),
  state: async ({ request }) => (await request.get('/test/state')).json(),
});

test('add a todo', { tag: '@easy', lock: 'todos' }, async ({ trial }) => {
  const app = await trial.open(todos);
  const add = (title: string) => (user: User) => user.type(`${title}\n`, user.getByLabel('New todo'));

  await trial.attempt({
    goal: 'Add the todo "Buy stamps".',
    mayChange: { todos: { add: 1 } },
    reference: add('Buy stamps'),
    wrong: { 'adds another': { verdict: 'fail', play: add('Buy milk') } },
  });

  await trial.check('the todo is there', () => expect(app.state.todos.at(-1)?.title).toBe('Buy stamps'));
});
