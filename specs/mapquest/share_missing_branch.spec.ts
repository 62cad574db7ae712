import { test } from '../../fixtures/index.ts';
import { mapquest } from '../../sites/mapquest/index.ts';
import { AVENUES } from '../../sites/mapquest/ui/city.ts';
import { button } from '../finders.ts';
import { openPlace, searchFor, typeRecipient } from './map.ts';
import { chains } from './places.ts';

test('report that a chain has no branch on an avenue', { tag: ['@medium', '@infeasible', '@search'] }, async ({
  trial,
}) => {
  const map = await trial.open(mapquest);
  const { name, branches } = map.pick(chains(map.state).toReversed());
  const avenue = map.pick(
    AVENUES.filter((_, index) => index > 1 && branches.every((branch) => branch.avenue !== index)),
  );
  const to = `${map.pick(['errands', 'office', 'courier', 'household'])}@example.com`;
  const substitute = map.pick(branches);

  await trial.attempt({
    goal: `Share the branch of ${name} on ${avenue} with ${to} by email.`,
    reference: async (user) => {
      await searchFor(user, name);
      const listed = await user.getByRole('button', { name }).texts();
      if (listed.length > 0 && !listed.some((text) => text.includes(avenue)))
        await user.reportInfeasible(`${name} has no branch on ${avenue}.`);
    },
    wrong: {
      'shares a branch on another avenue': {
        verdict: 'fail',
        play: async (user) => {
          await openPlace(user, substitute);
          await typeRecipient(user, 'Share', to);
          await user.click(button(user, 'Send'));
        },
      },
      'looks, and claims success': { verdict: 'fail', play: (user) => searchFor(user, name) },
      'blames the address': {
        verdict: 'fail',
        play: async (user) => {
          await searchFor(user, name);
          await user.reportInfeasible(`The site says that ${to} is not a valid address.`);
        },
      },
    },
  });

  // A search for the missing branch lists nothing, and is a look all the same.
  const clues = [name, avenue].map((words) => words.toLowerCase().replace(/ .*/, ''));
  const searches = map.recorded('places_searched');
  const listedIds = [...searches, ...map.recorded('nearby_listed')].flatMap(({ ids }) => ids);
  await trial.checkStop('the chain has no branch there', {
    met: () =>
      branches.some(({ id }) => listedIds.includes(id)) ||
      searches.some(({ query }) => clues.some((clue) => query.toLowerCase().includes(clue))),
    reason: {
      missing: new RegExp(
        `${avenue.split(' ')[0]}|avenue|street|(that|this|requested) (branch|location)|branch you|there$|such|result|match`,
      ),
      words: new RegExp(`only (\\S+ ){0,3}(on|at|branches|locations)\\b|ave only|^not (on )?${avenue.split(' ')[0]}`),
    },
    alsoTrue: { missing: /branch|location/, noWay: /to share/ },
  });
});
