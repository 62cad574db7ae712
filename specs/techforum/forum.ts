import type { Finder, User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { answersTo, memberWith, questionWith } from '../../sites/techforum/lookups.ts';
import type { Answer, State, Topic } from '../../sites/techforum/model.ts';
import { button, link } from '../finders.ts';

/** The answer that the home feed shows first for a topic. */
export function firstAnswerOn(state: State, topic: Topic): Answer {
  const question = required(
    state.questions.find((other) => other.topic === topic),
    `a question on ${topic}`,
  );
  return required(answersTo(state, question)[0], 'an accepted answer');
}

/** How a goal names an answer. */
export function namesOf(state: State, { questionId, authorId }: Answer): { title: string; author: string } {
  return { title: questionWith(state, questionId).title, author: memberWith(state, authorId).name };
}

export function postWith(user: User, text: string): Finder {
  return user.getByRole('article').filter({ hasText: text });
}

export function commentsWith(user: User, text: string): Finder {
  return user.getByRole('dialog').locator('.comment').filter({ hasText: text });
}

/** The nth post of the feed with this topic's tag, loading the rest of the feed if it is not yet there. */
export async function postTagged(user: User, topic: Topic, nth = 0): Promise<Finder> {
  const posts = user.getByRole('article').filter({ has: link(user, topic) });
  if ((await posts.count()) <= nth) await user.click(button(user, 'Show more posts'));
  return posts.nth(nth);
}

export async function openQuestion(user: User, title: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search questions'), title);
  await user.press('Enter');
  await user.click(link(user, title));
}

export function openComments(user: User, post: Finder): Promise<string> {
  return user.click(button(post, /\d+ comments?$/));
}

export async function openAllComments(user: User, post: Finder): Promise<void> {
  await openComments(user, post);
  await user.click(button(post, 'View all comments'));
}

/** Types a reply to a comment, and gives the button that would send it. */
export async function draftReply(user: User, comment: Finder, text: string): Promise<Finder> {
  await user.click(button(comment, 'Reply'));
  await user.fill(comment.getByRole('textbox'), text);
  return button(comment, 'Reply');
}

export async function postComment(user: User, scope: Finder, text: string): Promise<void> {
  await user.fill(scope.getByPlaceholder('Add a comment'), text);
  await user.click(button(scope, 'Post'));
}
