import { z } from 'zod';
import { COLOURS } from './ui/constants.ts';

/** The name of one of a board's columns. */
export type Column = string;
export type Colour = (typeof COLOURS)[number];

export interface Member {
  id: string;
  name: string;
  role: string;
}

export interface Board {
  id: string;
  name: string;
  columns: Column[];
}

export interface Card {
  id: string;
  /** Absent on the home board. */
  boardId?: string;
  title: string;
  column: Column;
  /** Its place in the column. A moved card takes a rank between its neighbours', so that they stay unchanged. */
  rank: number;
  description: string;
  labels: Colour[];
  checklist: { id: string; text: string; done: boolean }[];
  due: string | null;
  memberIds: string[];
  comments: { id: string; author: string; day: string; text: string }[];
  archived: boolean;
}

export interface State {
  /** The first is the user. */
  members: Member[];
  /** The first is the home board. */
  boards: Board[];
  /** Those of the home board. */
  cards: Card[];
  otherCards: Card[];
  filter: Filter;
  activity: string[];
}

export interface Events {
  card_viewed: { id: string };
  card_created: { id: string; title: string; column: Column };
  card_moved: { id: string; column: Column };
  card_edited: { id: string; fields: string[] };
  card_deleted: { id: string };
  checklist_changed: { id: string };
  comment_added: { id: string; text: string };
  /** On a card that is not on the home board. */
  other_comment_added: { id: string; text: string };
  comment_changed: { id: string };
  board_viewed: { id: string };
  board_changed: { id: string };
  searched: { q: string; ids: string[] };
  members_listed: Record<string, never>;
  filter_changed: Filter;
}

/** A card as the board shows it. The rest comes when it is opened. */
export interface CardFace extends Pick<Card, 'id' | 'title' | 'column' | 'labels' | 'due'> {
  members: Member[];
  hasDescription: boolean;
  checklist: { done: number; total: number };
  commentCount: number;
  dimmed: boolean;
}

export interface BoardView extends Board {
  cards: CardFace[];
  filter: Filter;
  user: Member;
  memberCount: number;
}

export interface MenuView {
  activity: string[];
  archived: Pick<Card, 'id' | 'title'>[];
}

export interface CardView extends Omit<Card, 'rank'> {
  members: Member[];
}

export type Hit = Pick<Card, 'id' | 'title' | 'column' | 'due' | 'archived'> & { boardId: string; board: string };

const Title = z.string().trim().min(1, 'A card needs a title.').max(200, 'That title is too long.');
const Text = z.string().trim().min(1, 'Write something first.').max(2000, 'That text is too long.');
const Labels = z.array(z.enum(COLOURS)).transform((chosen) => COLOURS.filter((colour) => chosen.includes(colour)));

export const Naming = z.object({ name: z.string().trim().min(1, 'Give it a name.').max(40, 'That name is too long.') });
export const InColumn = z.object({ column: z.string() });
export const Renaming = Naming.extend(InColumn.shape);
export const NewCard = InColumn.extend({ title: Title, boardId: z.string().optional() });
export const Copy = z.object({ title: Title });
export const Move = InColumn.extend({ position: z.int().min(0), boardId: z.string().optional() });
export const CardEdit = z
  .object({
    title: Title,
    description: z.string().trim().max(5000, 'That description is too long.'),
    labels: Labels,
    due: z.iso.date('Choose a valid date.').nullable(),
    memberIds: z.array(z.string()).transform((ids) => [...new Set(ids)].sort()),
    archived: z.boolean(),
  })
  .partial();
export type CardEdit = z.infer<typeof CardEdit>;
export const NewText = z.object({ text: Text });
export const ItemEdit = z.object({ done: z.boolean(), text: Text }).partial();
export const Filter = z.object({
  labels: Labels,
  memberId: z.string().nullable(),
  text: z.string().max(100, 'That is too long to filter by.'),
  due: z.enum(['overdue', 'week', 'none']).optional(),
});
export type Filter = z.infer<typeof Filter>;
