import type { Finder, User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { CATALOGUE } from '../../sites/vidhub/catalogue.ts';
import type { State, Video } from '../../sites/vidhub/model.ts';
import { videoWith } from '../../sites/vidhub/views.ts';
import { button, link } from '../finders.ts';

const FAR_PIXELS = 5000;

/** Each channel's hit, and the video of nearly the same title, which takes no comments. */
export function lookalikes(state: State): { hit: Video; twin: Video }[] {
  return CATALOGUE.map(({ videos: [hit, twin] }) => ({
    hit: videoWith(state, required(hit, 'a hit')[0]),
    twin: videoWith(state, required(twin, 'a twin')[0]),
  }));
}

export async function follow(user: User, name: string): Promise<void> {
  await user.click(link(user, name).first());
}

export async function searchFor(user: User, query: string): Promise<void> {
  await user.fill(user.getByRole('searchbox'), query);
  await user.press('Enter');
}

export async function openResult(user: User, index: number): Promise<void> {
  await user.click(user.getByRole('heading', { level: 3 }).nth(index).getByRole('link'));
}

/** The controls stay for as long as the pointer rests on a paused player. */
export async function revealControls(user: User): Promise<void> {
  await user.hover(user.getByRole('region', { name: 'Video player' }));
}

export async function playFrom(user: User, share: number, speed: number): Promise<void> {
  await revealControls(user);
  await user.click(button(user, 'Play'));
  await user.click(user.getByRole('slider', { name: 'Seek' }).at(share, 0.5));
  await user.click(button(user, 'Settings'));
  await user.click(user.getByRole('menuitem', { name: 'Playback speed' }));
  await user.click(user.getByRole('menuitemradio', { name: `${speed}x`, exact: true }));
}

export async function likeAndSubscribe(user: User): Promise<void> {
  await user.click(button(user, 'Like'));
  await user.click(button(user, 'Subscribe'));
}

export async function setVolume(user: User, share: number): Promise<void> {
  await user.scroll({ dy: -FAR_PIXELS });
  await revealControls(user);
  await user.hover(button(user, 'Mute'));
  await user.click(user.getByRole('slider', { name: 'Volume' }).at(share, 0.5));
}

/** The comments load once they are in view, which `loadedText` shows. */
export async function scrollToComments(user: User, loadedText = 'Sort by'): Promise<void> {
  await user.scroll({ dy: 700 });
  await user.wait({ text: loadedText });
}

export async function sortByNewest(user: User): Promise<void> {
  await user.click(button(user, 'Sort by'));
  await user.click(user.getByRole('menuitemradio', { name: 'Newest first' }));
}

/** Opens the replies to an author's comment and types one more. Gives the button that sends it. */
export async function draftReply(user: User, author: string, text: string): Promise<Finder> {
  const thread = user.getByRole('group', { name: `Thread by ${author}`, exact: true });
  if ((await thread.count()) === 0) await user.click(button(user, 'Show more comments'));
  await user.click(thread.getByRole('button', { name: 'replies' }));
  await user.click(button(thread, 'Reply').first());
  await user.fill(thread.getByPlaceholder('Add a reply'), text);
  return button(thread.locator('form'), 'Reply');
}
