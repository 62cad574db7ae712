import type { Finder, User } from '../fixtures/index.ts';
import { required } from '../sites/kit/index.ts';

type Scope = Pick<User, 'getByRole'>;

/** The button with exactly this name, on the page or within a part of it. */
export function button(scope: Scope, name: string | RegExp): Finder {
  return scope.getByRole('button', { name, exact: true });
}

export function link(scope: Scope, name: string | RegExp): Finder {
  return scope.getByRole('link', { name, exact: true });
}

export function follow(user: User, name: string): Promise<string> {
  return user.click(link(user, name));
}

/** What the pattern's first group matches, or else all of it. */
export function factIn(text: string, pattern: RegExp): string {
  const match = required(pattern.exec(text), `${pattern} in "${text}"`);
  return match[1] ?? match[0];
}
