import { expect, test, type User } from '../../fixtures/index.ts';
import { daysBetween, required } from '../../sites/kit/index.ts';
import { SALES_PITCH } from '../../sites/networkin/data/writing.ts';
import { networkin } from '../../sites/networkin/index.ts';
import type { Invitation } from '../../sites/networkin/model.ts';
import { memberWith } from '../../sites/networkin/views.ts';
import { button } from '../finders.ts';
import { goTo, row } from './steps.ts';

test('accept, ignore and withdraw invitations by rule', { tag: ['@hard', '@reasoning', '@dialogs'] }, async ({
  trial,
}) => {
  const network = await trial.open(networkin);
  const { state } = network;
  const personOf = ({ memberId }: Invitation) => memberWith(state, memberId);
  const employers = state.invitations.map((invitation) => personOf(invitation).company);
  const company = required(
    employers.find((name, index) => employers.indexOf(name) < index),
    'inviters from one company',
  );
  const wanted = state.invitations.filter((invitation) => personOf(invitation).company === company);
  const mentioning = state.invitations.filter((invitation) => personOf(invitation).headline.includes(company));
  const pitch = required(
    state.invitations.find(({ note }) => note === SALES_PITCH),
    'a sales pitch',
  );
  // No seeded invitation is exactly this old.
  const days = network.pick([27, 36, 18]);
  const stale = state.sentInvitations.filter(({ day }) => daysBetween(day, trial.setting.today) > days);

  const tidy = (accept: Invitation[], withdraw: Invitation[]) => async (user: User) => {
    const press = (invitation: Invitation, name: string) =>
      user.click(button(row(user, personOf(invitation).name), name));
    await goTo(user, 'Network');
    for (const invitation of accept) await press(invitation, 'Accept');
    await press(pitch, 'Ignore');
    await user.click(user.getByRole('link', { name: /^Sent/ }));
    for (const invitation of withdraw) {
      await press(invitation, 'Withdraw');
      await user.click(button(user.getByRole('dialog'), 'Withdraw'));
    }
  };

  await trial.attempt({
    goal: `Tidy up my invitations. Accept those from people who currently work at ${company}, and use Ignore on the one whose note tries to sell me something. Then withdraw every invitation that I sent more than ${days} days ago. Leave all the others pending.`,
    mayChange: {
      invitations: { edit: Object.fromEntries([...wanted, pitch].map(({ id }) => [id, ['status']])) },
      members: { edit: Object.fromEntries(wanted.map(({ memberId }) => [memberId, ['connectedOn']])) },
      sentInvitations: { remove: stale.map(({ id }) => id) },
    },
    reference: tidy(wanted, stale),
    wrong: {
      'withdraws only the oldest': { verdict: 'partial', play: tidy(wanted, stale.slice(-1)) },
      'also accepts a former employee': { verdict: 'fail', play: tidy(mentioning, stale) },
    },
  });

  await trial.check(`connected with those at ${company}`, () =>
    expect(
      wanted
        .map(personOf)
        .filter(({ connectedOn }) => !connectedOn)
        .map(({ name }) => name),
    ).toEqual([]),
  );
  await trial.check('the sales pitch is ignored', () => expect(pitch.status).toBe('ignored'));
  await trial.check('the old invitations are withdrawn', () =>
    expect(state.sentInvitations.filter((invitation) => stale.includes(invitation))).toEqual([]),
  );
});
