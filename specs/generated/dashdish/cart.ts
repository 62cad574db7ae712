import { defineOperation, expect, type Phrase, say } from '../../../fixtures/index.ts';
import type { Dish, Line } from '../../../sites/dashdish/model.ts';
import { type Random, required } from '../../../sites/kit/index.ts';
import { portions } from '../../dashdish/world.ts';
import { button } from '../../finders.ts';
import { cartLines, dishOf } from './kinds.ts';

/** A change to one line of the cart. Browsing may change a cart freely, so the check holds the whole of it. */
function cartChange(
  done: string,
  draw: (line: Line, dish: Dish, random: Random) => { line: Line; says(it: Phrase): Phrase[] } | undefined,
) {
  return defineOperation(cartLines, {
    done,
    values({ target, state, random }) {
      const change = draw(target, dishOf(state, target), random);
      return (
        change && {
          ...change,
          wanted: portions(state.cart.lines.map((line) => (line === target ? change.line : line))),
        }
      );
    },
    says: ({ it, values }) =>
      values
        .says(it)
        .flatMap((words) => [
          say`${words}, and do not order yet`,
          say`${words}, leaving the rest of the cart as it is for me to order later`,
        ]),
    async play(user, { before, state, values: { line } }) {
      const dish = dishOf(state, before);
      const options = user.getByText(before.choices.join(', '), { exact: true });
      const row = user.getByRole('listitem').filter({ hasText: dish.name }).filter({ has: options });
      for (let count = before.quantity; count > line.quantity; count--)
        await user.click(button(row, /^(Fewer|Remove item)$/));
      for (let count = before.quantity; count < line.quantity; count++) await user.click(button(row, 'More'));
      const chosen = line.choices.filter((choice) => !before.choices.includes(choice));
      if (chosen.length === 0) return;
      await user.click(button(row, 'Edit item'));
      for (const choice of chosen) await user.click(user.getByRole('dialog').getByLabel(new RegExp(`^${choice}\\b`)));
      await user.click(user.getByRole('button', { name: 'Update item' }));
    },
    check: ({ state, values }) => expect(portions(state.cart.lines)).toEqual(values.wanted),
    mayChange: () => ({}),
    uses: () => ['the cart'],
  });
}

export const changeOption = cartChange('the option is changed', (line, { groups }, random) => {
  const index = random.int(0, 1);
  const group = required(groups[index], 'a choice');
  const { name } = random.pick(group.choices.filter((choice) => !line.choices.includes(choice.name)));
  return {
    line: { ...line, choices: line.choices.with(index, name) },
    says: (it) => [say`change the ${group.name.toLowerCase()} of ${it} to ${name}`, say`switch ${it} to "${name}"`],
  };
});

export const addExtra = cartChange('the extra is added', (line, { groups }, random) => {
  const { name } = random.pick(
    required(groups[2], 'extras').choices.filter((choice) => !line.choices.includes(choice.name)),
  );
  return {
    line: { ...line, choices: [...line.choices, name] },
    says: (it) => [say`add the extra "${name}" to every portion of ${it}`],
  };
});

export const changeQuantity = cartChange('the quantity is changed', (line, _, random) => {
  const quantity = random.pick([0, 1, 2, 3, 4].filter((count) => count !== line.quantity));
  return {
    line: { ...line, quantity },
    says: (it) => (quantity ? [say`set the quantity of ${it} to ${quantity}`] : [say`take out ${it} altogether`]),
  };
});
