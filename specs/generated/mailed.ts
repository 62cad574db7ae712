import { type Clue, defineClue, type Entity, type Kind, type Phrase } from '../../fixtures/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import type { Address, Mail } from '../../sites/gomail/model.ts';
import { required } from '../../sites/kit/index.ts';
import { receive } from '../gomail/mailbox.ts';
import { readNewest } from '../gomail/steps.ts';

interface Letter {
  subject: string;
  /** A paragraph that names the entity. */
  tells(name: string): string;
  /** How the goal speaks of the entity. */
  says(sender: string): Phrase[];
}

/** Each is longer than the inbox's preview, so the mail has to be opened. */
const OPENINGS = [
  'I meant to write to you about this much sooner, but the week ran away with me.',
  'I hope that all is well with you. Here is the thing that I promised to look up.',
  'This is only a quick note between two meetings, before it slips my mind again.',
];

/**
 * A clue in the user's mailbox: somebody names the entity, perhaps in correcting an earlier mail. Other people name its
 * decoys under the same subject.
 */
export function mailed<State extends object, Events, Target extends Entity>(
  kind: Kind<State, Events, Target>,
  { subject, tells, says }: Letter,
): Clue {
  return defineClue(kind, gomail, ({ target, others, source, random, ...world }) => {
    const nameOf = (entity: Target): string => required(kind.name(entity, world)[0], 'a name').text;
    const name = nameOf(target);
    if (kind.all(world).some((one) => one.id !== target.id && nameOf(one) === name)) return undefined;
    // These contacts have no namesakes.
    const [sender, ...bystanders] = random.shuffle(source.state.contacts.slice(3, 20));
    if (!sender) return undefined;
    const mistaken = random.chance(0.5) ? others[0] : undefined;
    const write = (from: Address, words: string, daysAgo: number, threadId?: string): Mail =>
      receive(source.site, world.setting, {
        ...{ from, daysAgo, threadId, subject: threadId ? `Re: ${subject}` : subject },
        body: `${random.pick(OPENINGS)}\n\n${words}`,
      });

    return {
      says: says(sender.name),
      shows: name,
      read: (user) => readNewest(user, `from:${sender.email} ${subject}`),
      plant() {
        const daysAgo = random.int(6, 20);
        const { threadId } = write(sender, tells(nameOf(mistaken ?? target)), daysAgo);
        if (mistaken) write(sender, `I gave you the wrong one last time. I meant ${name}.`, daysAgo - 2, threadId);
        for (const [index, other] of others.entries())
          write(required(bystanders[index], 'another contact'), tells(nameOf(other)), random.int(2, 20));
      },
    };
  });
}
