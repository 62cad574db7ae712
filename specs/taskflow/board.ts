import type { Finder, User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import type { Card, Colour, Column, State } from '../../sites/taskflow/model.ts';
import { COLOURS } from '../../sites/taskflow/ui/constants.ts';
import { button } from '../finders.ts';

export function cardsOf({ cards }: State, column: Column): Card[] {
  return cards.filter((card) => card.column === column);
}

export function cardNow({ cards }: State, id: string): Card | undefined {
  return cards.find((card) => card.id === id);
}

export function otherCard(state: State, card: Card): Card {
  return required(
    cardsOf(state, card.column).find((other) => other !== card),
    'a second card in the column',
  );
}

export function lane(user: User, column: Column): Finder {
  return user.getByRole('region', { name: column, exact: true });
}

export function cardTitle(user: User, title: string): Finder {
  return user.getByRole('heading', { name: title, exact: true, level: 3 });
}

export function swatch(user: User, colour: Colour): Finder {
  return user.getByRole('group', { name: 'Label colours' }).getByRole('button').nth(COLOURS.indexOf(colour));
}

export async function addChecklistItem(user: User, text: string): Promise<void> {
  await user.click(button(user, 'Add an item'));
  await user.fill(user.getByPlaceholder('Name the item'), text);
  await user.click(button(user, 'Add'));
}

export async function assign(user: User, title: string, name: string): Promise<void> {
  await user.click(cardTitle(user, title));
  await user.click(button(user, 'Members'));
  await user.click(user.getByRole('button', { name }));
  await user.press('Escape');
}
