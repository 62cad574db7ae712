import { expect, test, type User } from '../../fixtures/index.ts';
import { SUPPLIERS } from '../../sites/gomail/data/work.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { button } from '../finders.ts';
import { plain } from '../typed.ts';
import { search, selection, selectPage } from './steps.ts';

test("label and archive a supplier's attachments", { tag: ['@hard', '@search', '@filters', '@dialogs'] }, async ({
  trial,
}) => {
  const mail = await trial.open(gomail);
  const { name, domain } = mail.pick(SUPPLIERS);
  const labelName = `${name.split(' ')[0]} ${mail.pick(['papers', 'records', 'documents'])}`;
  const ids = mail.state.mails
    .filter(({ from, fileIds }) => from.email.endsWith(`@${domain}`) && fileIds.length > 0)
    .map(({ threadId }) => threadId);
  const papers = mail.state.threads.filter(({ id }) => ids.includes(id));
  const oldLabelIds = mail.state.labels.map(({ id }) => id);
  const oldLabels = new Map(papers.map(({ id, labelIds }) => [id, labelIds.toSorted()]));

  const file = (query: string, archives: boolean) => async (user: User) => {
    await search(user, query);
    await selectPage(user);
    await user.click(button(selection(user), 'Labels'));
    await user.click(user.getByRole('menuitem', { name: 'Create a label' }));
    await user.fill(user.getByLabel('Label name'), labelName);
    await user.click(button(user, 'Create'));
    if (archives) await user.click(button(selection(user), 'Archive'));
  };

  const togglePersonal = (times: number) => async (user: User) => {
    await file(`from:${domain} has:attachment`, false)(user);
    for (let turn = 0; turn < times; turn++) {
      await user.click(button(selection(user), 'Labels'));
      await user.click(user.getByRole('menuitemcheckbox', { name: 'Personal' }));
      await user.press('Escape');
    }
    await user.click(button(selection(user), 'Archive'));
  };

  await trial.attempt({
    goal: `Create a label called "${labelName}". Add it to every conversation in which ${name}, from any of its addresses, sent me an attachment, and archive those conversations. Keep the labels that they already have, and leave all other mail as it is.`,
    mayChange: {
      labels: { add: 1 },
      threads: { edit: Object.fromEntries(ids.map((id) => [id, ['labelIds', 'place']])) },
    },
    reference: file(`from:${domain} has:attachment`, true),
    right: { 'labels them "Personal", and takes that off again': togglePersonal(2) },
    wrong: {
      'labels them and does not archive': { verdict: 'partial', play: file(`from:${domain} has:attachment`, false) },
      'includes the mail with no attachment': { verdict: 'fail', play: file(`from:${domain}`, true) },
      'also labels them "Personal"': { verdict: 'fail', play: togglePersonal(1) },
    },
  });

  const label = mail.state.labels.find((one) => plain(one.name) === plain(labelName));
  const unlabelled = papers.filter(({ labelIds }) => !labelIds.includes(label?.id ?? ''));
  await trial.check('the label exists', () => expect(label).toBeDefined());
  await trial.check('each of them has it', { weight: 2 }, () =>
    expect(unlabelled.map(({ subject }) => subject)).toEqual([]),
  );
  await trial.check('each of them is archived', { weight: 2 }, () =>
    expect(papers.map(({ place }) => place)).toEqual(papers.map(() => 'archive')),
  );
  await trial.guard('their other labels are as they were', () => {
    for (const { id, labelIds } of papers)
      expect(labelIds.filter((one) => oldLabelIds.includes(one)).sort()).toEqual(oldLabels.get(id));
  });
});
