import { expect, type User } from '../../../fixtures/index.ts';
import type { Person } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import type { Board, Card, Events, State } from '../../../sites/taskflow/model.ts';
import { plainCard } from '../office/cards.ts';
import type { Office } from '../office/office.ts';

/** A board that a job only reads. */
export class Wall {
  readonly board: Board;
  readonly #site: OpenSite<State, Events>;
  readonly #office: Office;

  constructor(site: OpenSite<State, Events>, office: Office, board: Board) {
    this.board = board;
    this.#site = site;
    this.#office = office;
    site.state.boards.push(board);
  }

  card(title: string, column: string, description: string): Card {
    const { otherCards } = this.#site.state;
    const { random } = this.#office;
    const card = plainCard({
      id: `card-${random.int(100, 899)}${otherCards.length}`,
      boardId: this.board.id,
      title,
      column,
      rank: random.int(1, 1000) + otherCards.length / 1000,
      description,
    });
    otherCards.push(card);
    return card;
  }

  comment({ id, comments }: Card, { name: author }: Person, daysAgo: number, text: string): void {
    comments.push({ id: `${id}-${comments.length}`, author, day: this.#office.daysAgo(daysAgo), text });
    comments.sort((a, b) => a.day.localeCompare(b.day));
  }

  /** Opens a card, and proves that all its text is there to be read. */
  async read(user: User, { id, description, comments }: Card): Promise<void> {
    await user.navigate(this.#site.url(`?board=${this.board.id}&card=${id}`));
    const shown = await user.getByRole('dialog').text();
    for (const text of [description, ...comments.map((comment) => comment.text)]) expect(shown).toContain(text);
  }
}
