import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';

test('remove the redirect to a page', { tag: ['@real', '@medium', '@tables'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const [title, path, other] = wagtail.pick([
    ['Printing and scanning', '/copies', '/whats-on'],
    ['Events', '/whats-on', '/copies'],
  ] as const);
  const idOf = (old_path: string): number => rowWhere(wagtail.state.wagtailredirects_redirect, { old_path }).id;
  const remove = (id: number) => async (user: User) => {
    await user.navigate(wagtail.url(`redirects/${id}/delete/`));
    await user.click(button(user, 'Yes, delete'));
  };

  await trial.attempt({
    goal: `Delete the redirect that leads to the page "${title}".`,
    mayChange: { wagtailredirects_redirect: { remove: [idOf(path)] } },
    reference: remove(idOf(path)),
    wrong: { 'deletes the other': { verdict: 'fail', play: remove(idOf(other)) } },
  });

  await trial.check('it is gone', () =>
    expect(wagtail.state.wagtailredirects_redirect.map(({ old_path }) => old_path)).not.toContain(path),
  );
});
