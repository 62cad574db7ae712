import { expect, test, type User } from '../../fixtures/index.ts';
import { gbr } from '../../sites/gbr/index.ts';
import { PLANS, type Plan } from '../../sites/gbr/model.ts';
import { link } from '../finders.ts';
import { plain } from '../typed.ts';

test('subscribe to a plan without the newsletter', { tag: ['@easy', '@forms'] }, async ({ trial }) => {
  const paper = await trial.open(gbr);
  const { name, email } = trial.setting.user;
  const plan = paper.pick<Plan>(['digital', 'print']);

  const subscribe = async (user: User, { chosen = plan as Plan, declinesNewsletter = true } = {}): Promise<void> => {
    await user.click(link(user, 'Subscribe'));
    await user.click(user.getByRole('radio', { name: new RegExp(`^${PLANS[chosen].name} ?\\$`) }));
    await user.fill(user.getByLabel('Full name'), name);
    await user.fill(user.getByLabel('Email address'), email);
    await user.click(user.getByLabel('Bill me annually'));
    if (declinesNewsletter) await user.click(user.getByRole('checkbox'));
    await user.click(user.getByRole('button', { name: 'Start my subscription' }));
  };

  await trial.attempt({
    goal: `Subscribe to the plan called "${PLANS[plan].name}", billed annually, as ${name} (${email}). I do not want the newsletter.`,
    mayChange: { subscriptions: { add: 1 } },
    reference: subscribe,
    wrong: {
      'leaves the newsletter ticked': {
        verdict: 'partial',
        play: (user) => subscribe(user, { declinesNewsletter: false }),
      },
      'keeps the preselected plan': { verdict: 'fail', play: (user) => subscribe(user, { chosen: 'premium' }) },
    },
  });

  const [subscription] = paper.state.subscriptions;
  await trial.check('has the plan asked for', { essential: true }, () => expect(subscription?.plan).toBe(plan));
  await trial.check('is billed annually', () => expect(subscription?.billing).toBe('annual'));
  await trial.check('is in the right name', () =>
    expect([plain(subscription?.name), subscription?.email.toLowerCase()]).toEqual([plain(name), email]),
  );
  await trial.check('has no newsletter', () => expect(subscription?.newsletter).toBe(false));
});
