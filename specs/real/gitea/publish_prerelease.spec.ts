import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { inRepo, named, visit } from './forge.ts';

test('publish a pre-release', { tag: ['@real', '@medium', '@forms'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const [tag, title] = gitea.pick([
    ['v2.4.0-rc1', 'First candidate for 2.4'],
    ['v2.4.0-beta', 'Beta of 2.4'],
  ] as const);
  const added = addedTo(gitea.state.release);
  const main = named(inRepo(gitea, gitea.state.branch), 'main');
  const publish = (isMarked: boolean) => async (user: User) => {
    await visit(user, gitea, 'releases/new');
    await user.fill(user.getByPlaceholder('Tag name'), tag);
    await user.fill(user.getByPlaceholder('Release title'), title);
    if (isMarked) await user.click(user.getByRole('checkbox', { name: 'Mark as Pre-Release' }));
    await user.click(button(user, 'Publish Release'));
  };

  await trial.attempt({
    goal: `Publish a pre-release of tidewater/booking from main, with the tag ${tag} and the title "${title}".`,
    // The tag, and its object if it has a message.
    mayChange: { release: { add: 1 }, files: { add: 2 } },
    reference: publish(true),
    wrong: { 'publishes it as stable': { verdict: 'partial', play: publish(false) } },
  });

  const made = inRepo(gitea, added());
  await trial.check('it is published from main', { essential: true }, () =>
    expect(made).toMatchObject([{ tag_name: tag, sha1: main.commit_id, is_draft: 0, is_tag: 0 }]),
  );
  await trial.check('it has the title', () => expect(made[0]?.title).toBe(title));
  await trial.check('it is a pre-release', () => expect(made[0]?.is_prerelease).toBe(1));
});
