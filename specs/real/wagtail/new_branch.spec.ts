import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { field } from './cms.ts';

test('add a branch', { tag: ['@real', '@easy', '@forms'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const wanted = wagtail.pick([
    { name: 'Eastgate', address: '14 Tanner Street', phone: '555-0128' },
    { name: 'Riverside', address: '3 Ferry Walk', phone: '555-0191' },
  ]);
  const added = addedTo(wagtail.state.library_branch);
  const add = (values: typeof wanted) => async (user: User) => {
    await user.navigate(wagtail.url('snippets/library/branch/add/'));
    for (const [name, value] of Object.entries(values)) await user.fill(field(user, name), value);
    await user.click(button(user, 'Save'));
  };

  await trial.attempt({
    goal: `Add a branch named "${wanted.name}", at "${wanted.address}", with the phone number ${wanted.phone}.`,
    mayChange: { library_branch: { add: 1 } },
    reference: add(wanted),
    wrong: {
      'swaps two fields': { verdict: 'fail', play: add({ ...wanted, address: wanted.phone, phone: wanted.address }) },
    },
  });

  await trial.check('the branch is there', () => expect(added()).toMatchObject([wanted]));
});
