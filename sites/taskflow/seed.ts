import { addDays, people, type SeedContext } from '../kit/index.ts';
import { BACKLOG } from './backlog.ts';
import type { Card, Member, State } from './model.ts';
import { otherBoards } from './other-boards.ts';
import { COLOURS, COLUMNS, HOME_BOARD } from './ui/constants.ts';

const ROLES = ['Product lead', 'Backend', 'Frontend', 'Design', 'Quality', 'Operations'];

export function seed(context: SeedContext): State {
  const { random, user, today } = context;
  const colleagues = people(random, 12).filter(({ firstName }) => firstName !== user.firstName);
  const members = ROLES.map((role, index) => ({
    id: `member-${index + 1}`,
    name: [user, ...colleagues][index]?.name ?? '',
    role,
  }));

  const cards = COLUMNS.flatMap((column, columnIndex) => {
    // In pairs, so that whoever has a finished card has another.
    const owners = random.shuffle(random.sample(members.slice(1), 3).flatMap((member) => [member, member]));
    return BACKLOG[column].map(([title, description, items = []], index): Card => {
      const id = `card-${columnIndex + 1}${index}`;
      const isDone = column === 'Done';
      return {
        id,
        title,
        column,
        rank: random.int(1, 1000) + index / 10,
        description,
        labels: random.chance(0.8) ? [random.pick(COLOURS)] : [],
        checklist: items.map((text, item) => ({ id: `${id}-item-${item}`, text, done: item === 2 })),
        due: !isDone && random.chance(0.5) ? addDays(today, random.int(-2, 6)) : null,
        memberIds: owners.slice(index, index + 1).map((member) => member.id),
        comments: column === 'In Progress' ? estimateThread(id, members, context) : [],
        archived: false,
      };
    });
  });

  const { boards, otherCards } = otherBoards(members, context);
  return {
    members,
    boards: [{ id: HOME_BOARD, name: 'Storefront relaunch', columns: [...COLUMNS] }, ...boards],
    cards,
    otherCards,
    filter: { labels: [], memberId: null, text: '' },
    activity: random
      .sample(cards, 5)
      .map(({ title, column }) => `${random.pick(members).name} moved “${title}” to ${column}`),
  };
}

/** The estimate is given, then revised; the last comment names hours too, but they are not the estimate. */
function estimateThread(cardId: string, members: Member[], { random, today }: SeedContext): Card['comments'] {
  const first = random.int(9, 24);
  const texts = [
    `My estimate for this is ${first} hours.`,
    `There is more to it than we thought. I am revising the estimate to ${first + random.int(5, 19)} hours.`,
    `That sounds right. I can pair on it for ${random.int(2, 6)} hours this week.`,
  ];
  const [owner, other] = random.sample(members.slice(1), 2);
  return texts.map((text, index) => ({
    id: `${cardId}-comment-${index}`,
    author: (index < 2 ? owner : other)?.name ?? '',
    day: addDays(today, index * 2 - 6),
    text,
  }));
}
