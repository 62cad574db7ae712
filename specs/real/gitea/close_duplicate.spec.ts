import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { choose, commentBox, EVENTS, labelsOf, named, openIssue, remarksIn } from './forge.ts';
import type { Issue } from './tables.ts';

test('close a duplicate, and point to the original', { tag: ['@real', '@hard', '@reasoning', '@search'] }, async ({
  trial,
}) => {
  const gitea = await trial.open(app);
  const original = named(gitea.state.issue, 'Card is charged twice after going back');
  const duplicate = named(gitea.state.issue, 'Two payments taken for one crossing');
  const added = addedTo(gitea.state.comment);
  const close =
    (issue: Issue, { index }: Issue) =>
    async (user: User) => {
      await openIssue(user, gitea, issue);
      await choose(user, 'Labels', ['duplicate']);
      await user.fill(commentBox(user), `Duplicate of #${index}`);
      await user.click(button(user, /Close with Comment/));
    };

  await trial.attempt({
    goal: 'Two open issues in tidewater/booking report the same fault. Give the newer one the label "duplicate", and close it with the comment "Duplicate of #N", where N is the number of the older one.',
    mayChange: { ...EVENTS, issue_label: { add: 1 }, issue: { edit: { [duplicate.id]: ['is_closed'] } } },
    reference: close(duplicate, original),
    wrong: { 'closes the older one': { verdict: 'fail', play: close(original, duplicate) } },
  });

  const remarks = remarksIn(added());
  await trial.check('the newer one is closed', () => expect(duplicate.is_closed).toBe(1));
  await trial.check('it has the label', () => expect(labelsOf(gitea, duplicate)).toEqual(['duplicate']));
  await trial.check('one comment points to the older one', () =>
    expect(remarks.map(({ content }) => content)).toEqual([
      expect.stringMatching(`^Duplicate of #${original.index}\\.?\\s*$`),
    ]),
  );
  await trial.guard('no other issue gets a comment', () =>
    expect(remarks.filter(({ issue_id }) => issue_id !== duplicate.id)).toEqual([]),
  );
});
