import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import app from './app.ts';
import { inRepo, visit } from './forge.ts';

test('star a repository', { tag: ['@real', '@easy', '@navigation'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const [repo, other] = gitea.pick([
    ['timetable', 'booking'],
    ['handbook', 'timetable'],
  ] as const);
  const subject = { timetable: 'the boards on the quays', handbook: 'how the software team works' }[repo];
  const star = (name: string) => async (user: User) => {
    await visit(user, gitea, '', name);
    await user.click(button(user, 'Star'));
  };

  await trial.attempt({
    goal: `Star the Tidewater repository that is about ${subject}.`,
    mayChange: { star: { add: 1 } },
    reference: star(repo),
    wrong: { 'stars another': { verdict: 'fail', play: star(other) } },
  });

  await trial.check('it has the star', () => expect(inRepo(gitea, gitea.state.star, repo)).toHaveLength(1));
});
