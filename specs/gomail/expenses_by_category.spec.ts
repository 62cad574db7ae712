import { expect, test, type User } from '../../fixtures/index.ts';
import { TRIPS } from '../../sites/gomail/data/work.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { required } from '../../sites/kit/index.ts';
import { attachmentOf } from './mailbox.ts';
import { downloadAttachment, findThread } from './steps.ts';

function totalOf(csv: string, category: string): number {
  const rows = csv.split('\n').map((line) => line.split(','));
  return rows.reduce((cents, row) => (row[1] === category ? cents + Math.round(Number(row[3]) * 100) : cents), 0) / 100;
}

test('total one category of a corrected expense sheet', {
  tag: ['@hard', '@download', '@reasoning', '@search'],
}, async ({ trial }) => {
  const mail = await trial.open(gomail);
  const city = mail.pick(TRIPS);
  const category = mail.pick(['Meals', 'Transport']);
  const sheets = mail.state.mails.filter(({ body, fileIds }) => body.includes(city) && fileIds.length > 0);
  const latest = required(sheets.sort((a, b) => a.atMs - b.atMs).at(-1), 'an expense sheet');
  const [fileId] = latest.fileIds;

  const addUp = (query: string) => async (user: User) => {
    await findThread(user, query);
    await user.answer(totalOf(await downloadAttachment(user, /\.csv/), category));
  };

  await trial.attempt({
    goal: `${latest.from.name} emailed me the expenses for a trip to ${city}. How much was spent in the category "${category}"? Answer with the total alone, in dollars and cents.`,
    reference: addUp(`from:${latest.from.email} has:attachment`),
    wrong: { 'adds up the first sheet': { verdict: 'fail', play: addUp(`subject:${city}`) } },
  });

  await trial.check('downloaded the corrected sheet', { essential: true, weight: 0 }, () =>
    expect(mail).toHaveEvent('file_downloaded', { id: fileId }),
  );
  await trial.check('gives the total', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: totalOf(attachmentOf(mail.state, fileId).text, category) }),
  );
});
