import { expect, test } from '../../../../fixtures/index.ts';
import { lab } from '../../site/index.ts';

test('save a note, whose text nobody checks', { tag: '@easy' }, async ({ trial }) => {
  const site = await trial.open(lab);
  const save = async (user) => {
    await user.fill(user.getByLabel('Note'), 'hello');
    await user.click(user.getByRole('button', { name: 'Save' }));
  };
  const idle = { verdict: 'fail', play: async () => undefined };

  await trial.attempt({
    goal: 'Save the note "hello".',
    mayChange: { notes: { add: 1 } },
    reference: save,
    right: { 'saves it': save, 'only says so': idle.play },
    wrong: { first: idle, second: idle, third: idle, fourth: idle },
  });

  await trial.check('a note is saved', () => expect(site).toHaveEvent('note_saved'));
});
