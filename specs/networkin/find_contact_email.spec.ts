import { expect, test, type User } from '../../fixtures/index.ts';
import { networkin } from '../../sites/networkin/index.ts';
import { alumni } from './facts.ts';
import { goTo, openProfile, readEmail } from './steps.ts';

test('find an email address from a career history', { tag: ['@medium', '@filters', '@retrieval'] }, async ({
  trial,
}) => {
  const network = await trial.open(networkin);
  const { person, former, colleague } = network.pick(alumni(network.state));

  const answerWithEmail = async (user: User) => void (await user.answer(await readEmail(user)));

  await trial.attempt({
    goal: `I met someone based in ${person.city} who works at ${person.company} and used to work at ${former}, but I have forgotten their name. What is their email address? Answer with the address alone.`,
    choices: {
      person: {
        target: person,
        among: network.state.members.filter(({ city, company }) => city === person.city && company === person.company),
      },
    },
    reference: async (user) => {
      await goTo(user, 'People');
      await user.select(user.getByLabel('Location'), person.city);
      await user.select(user.getByLabel('Current company'), person.company);
      await user.select(user.getByLabel('Past company'), former);
      await user.click(user.getByRole('listitem').getByRole('link').first());
      await answerWithEmail(user);
    },
    wrong: {
      'takes a colleague from the same office': {
        verdict: 'fail',
        play: async (user) => {
          await openProfile(user, colleague);
          await answerWithEmail(user);
        },
      },
    },
  });

  await trial.check('opened the contact info', { essential: true, weight: 0 }, () =>
    expect(network).toHaveEvent('contact_viewed', { id: person.id }),
  );
  await trial.check('reports the address', () => expect(trial).toHaveAnswer({ kind: 'text', value: person.email }));
});
