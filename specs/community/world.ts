import { TOPICS } from '../../sites/community/content.ts';
import type { Community, State } from '../../sites/community/model.ts';
import { required } from '../../sites/kit/index.ts';

/** For each hobby that the user has yet to join, chess first: two namesakes, a closed swap and an open one. */
export function families({ communities }: State): Record<'main' | 'namesake' | 'swap' | 'swapMeet', Community>[] {
  const named = (name: string): Community =>
    required(
      communities.find((one) => one.name === name),
      `the community ${name}`,
    );
  return TOPICS.map(({ main: [name], namesake }) => ({
    main: named(name),
    namesake: named(namesake[0]),
    swap: named(`${name} Swap`),
    swapMeet: named(`${name} Swap Meet`),
  })).filter(({ main }) => !main.joined);
}
