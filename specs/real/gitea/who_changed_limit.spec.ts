import { expect, test } from '../../../fixtures/index.ts';
import app from './app.ts';
import { named, visit } from './forge.ts';

test('find who changed a setting', { tag: ['@real', '@hard', '@retrieval', '@reasoning'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const [setting, login, other] = gitea.pick([
    ['how long a seat is held', 'priya', 'elif'],
    ['the largest size of a party', 'elif', 'priya'],
  ] as const);
  const key = login === 'priya' ? 'seat_hold_minutes' : 'max_party_size';
  const person = named(gitea.state.user, login);

  await trial.attempt({
    goal: `In the code of tidewater/booking, who last changed the setting for ${setting}? Give their full name.`,
    async reference(user) {
      await visit(user, gitea, 'blame/branch/main/config/limits.toml');
      await user.click(user.getByRole('row').filter({ hasText: key }).locator('.blame-message a'));
      await user.answer(await user.getByText(person.full_name, { exact: true }).first().text());
    },
    wrong: {
      'names who changed the other line': {
        verdict: 'fail',
        play: (user) => user.answer(named(gitea.state.user, other).full_name),
      },
    },
  });

  await trial.check('it names the author of that line', () =>
    expect(trial).toHaveAnswer({ kind: 'text', value: person.full_name }),
  );
});
