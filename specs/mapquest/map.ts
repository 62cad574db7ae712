import type { Finder, User } from '../../fixtures/index.ts';
import type { List, Mode, Place, State } from '../../sites/mapquest/model.ts';
import { nearby } from '../../sites/mapquest/search.ts';
import { fit, pinHead } from '../../sites/mapquest/ui/camera.ts';
import { MODES } from '../../sites/mapquest/ui/constants.ts';
import { button } from '../finders.ts';

/** The canvas beside the open panel, in the 1280×720 viewport that controls play in. */
const CANVAS = { width: 880, height: 720 };

function searchBox(user: User): Finder {
  return user.getByPlaceholder('Search places');
}

export function routeCards(user: User): Finder {
  return user.getByRole('radiogroup', { name: 'Routes' }).getByRole('radio');
}

/** Presses Enter in place of picking a suggestion. */
export async function searchFor(user: User, query: string): Promise<void> {
  await user.fill(searchBox(user), query);
  await user.press('Enter');
}

export function result(user: User, { name, address }: Place): Finder {
  return user.getByRole('button', { name }).filter({ hasText: address });
}

async function pickSuggestion(user: User, field: Finder, { name, address }: Place): Promise<void> {
  await user.fill(field, name);
  await user.click(user.getByRole('option', { name: `${name} ${address}` }));
}

export function openPlace(user: User, place: Place): Promise<void> {
  return pickSuggestion(user, searchBox(user), place);
}

/** From the open place's panel. Without a mode, the preselected one stays. */
export async function directionsFrom(user: User, origin: Place, mode?: Mode): Promise<void> {
  await user.click(button(user, 'Directions'));
  await pickSuggestion(user, user.getByPlaceholder('Choose a starting point'), origin);
  if (mode)
    await user.click(user.getByRole('group', { name: 'Travel mode' }).getByRole('button').nth(MODES.indexOf(mode)));
}

export async function showParking(user: User): Promise<void> {
  await user.click(button(user, 'Scroll right'));
  await user.click(button(user, 'Scroll right'));
  await user.click(button(user, 'Parking'));
}

/** A control has no eyes, so it works out where the pin is drawn, and reads the hover label before it clicks. */
export async function clickNearbyPin(user: User, { places }: State, anchor: Place, place: Place): Promise<void> {
  const { x, y } = pinHead(place, fit([anchor, ...nearby(places, place.category, anchor)], CANVAS), CANVAS);
  const pin = user.getByRole('img', { name: 'Map' }).at(x / CANVAS.width, y / CANVAS.height);
  await user.hover(pin);
  const label = await user.getByRole('tooltip').text();
  if (label !== place.name) throw new Error(`The pin is labelled ${label}, not ${place.name}.`);
  await user.click(pin);
}

export async function saveTo(user: User, list: List, finish = 'Save to list'): Promise<void> {
  await user.click(button(user, 'Save'));
  await user.click(user.getByRole('radio', { name: list }));
  await user.click(button(user, finish));
}

export async function typeRecipient(user: User, opener: 'Share' | 'Send route', email: string): Promise<void> {
  await user.click(button(user, opener));
  await user.fill(user.getByLabel('Email address'), email);
}
