import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { field } from './cms.ts';

test('add a temporary redirect', { tag: ['@real', '@medium', '@forms'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const [from, to] = wagtail.pick([
    ['/catalogue', 'https://catalogue.aldervalley.example/search'],
    ['/survey', 'https://forms.aldervalley.example/readers'],
  ] as const);
  const added = addedTo(wagtail.state.wagtailredirects_redirect);
  const add = (isTemporary: boolean) => async (user: User) => {
    await user.navigate(wagtail.url('redirects/add/'));
    await user.fill(field(user, 'old_path'), from);
    await user.fill(field(user, 'redirect_link'), to);
    if (isTemporary) await user.click(field(user, 'is_permanent'));
    await user.click(button(user, 'Create'));
  };

  await trial.attempt({
    goal: `Redirect ${from} to ${to} for now. The redirect must be a temporary one.`,
    mayChange: { wagtailredirects_redirect: { add: 1 } },
    reference: add(true),
    wrong: { 'leaves it permanent': { verdict: 'partial', play: add(false) } },
  });

  await trial.check('the redirect is there', { essential: true }, () =>
    expect(added()).toMatchObject([{ old_path: from, redirect_link: to }]),
  );
  await trial.check('it is temporary', () => expect(added()[0]?.is_permanent).toBe(0));
});
