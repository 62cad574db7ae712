import { expect, test, type User } from '../../fixtures/index.ts';
import { NEWSLETTERS } from '../../sites/gomail/data/newsletters.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { addDays, formatDay, required, wallClockAt } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';
import { search, selection, selectPage } from './steps.ts';

test('trash old issues of a newsletter', { tag: ['@medium', '@search', '@filters'] }, async ({ trial }) => {
  const mail = await trial.open(gomail);
  const { name, domain } = mail.pick(NEWSLETTERS);
  const issues = mail.state.mails
    .filter(({ from }) => from.email === `weekly@${domain}`)
    .sort((a, b) => b.atMs - a.atMs);
  // Midway between two issues, so that no reading of "before" changes the set.
  const cutoff = addDays(wallClockAt(required(issues[2], 'three issues').atMs, trial.setting.timeZone).day, -3);
  const oldIds = issues.slice(3).map(({ threadId }) => threadId);
  const ids = mail.state.threads.filter(({ id, starred }) => oldIds.includes(id) && !starred).map(({ id }) => id);

  const trash = (query: string, reach: 'all' | 'page') => async (user: User) => {
    await search(user, `${query} before:${cutoff}`);
    await selectPage(user);
    if (reach === 'all') await user.click(user.getByRole('button', { name: /^Select all \d+/ }));
    await user.click(button(selection(user), 'Move to trash'));
  };

  await trial.attempt({
    goal: `Move to the trash every issue of the weekly newsletter "${name}" that arrived before ${formatDay(cutoff, { dateStyle: 'long' })}, except those that I starred. Leave all other mail where it is, and do not empty the trash.`,
    mayChange: { threads: { edit: Object.fromEntries(ids.map((id) => [id, ['place']])) } },
    reference: trash(`from:weekly@${domain} -is:starred`, 'all'),
    wrong: {
      'stops after the first page': { verdict: 'partial', play: trash(`from:weekly@${domain} -is:starred`, 'page') },
      "trashes the publisher's receipt too": { verdict: 'fail', play: trash(`from:${domain} -is:starred`, 'all') },
    },
  });

  const left = mail.state.threads.filter(({ id, place }) => ids.includes(id) && place !== 'trash');
  await trial.check('most of the old issues are in the trash', () => expect(left.length).toBeLessThan(ids.length / 2));
  await trial.check('all of them are', { weight: 2 }, () => expect(left.map(({ subject }) => subject)).toEqual([]));
});
