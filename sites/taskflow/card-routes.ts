import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../kit/index.ts';
import { boardWith, cardsIn, checkColumn, putOn, rankAt, takeOff } from './boards.ts';
import { changesIn } from './changes.ts';
import { type Card, CardEdit, Copy, type Events, ItemEdit, Move, NewCard, NewText, type State } from './model.ts';

export function cardRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, user } = world;
  const { cardWith, note, reply } = changesIn(world);
  const ownComment = (card: Card, id: string): Card['comments'][number] => {
    const comment = found(card.comments, id, 'This comment has been removed.');
    return comment.author === user.name ? comment : refuse('Only its author can change a comment.', 403);
  };

  function create(start: Pick<Card, 'title' | 'column'> & Partial<Card>, position: number): void {
    const { title, column } = start;
    const board = boardWith(state, start.boardId);
    checkColumn(board, column);
    const [id, rank] = [newId('card'), rankAt(state, board, column, position)];
    putOn(state, board, {
      description: '',
      labels: [],
      checklist: [],
      due: null,
      memberIds: [],
      ...start,
      id,
      rank,
      comments: [],
      archived: false,
    });
    note(`added “${title}” to ${column}`);
    record('card_created', { id, title, column });
  }

  app.post('/api/cards', validate('json', NewCard), (c) => {
    create(c.req.valid('json'), Number.POSITIVE_INFINITY);
    return reply(c);
  });

  app.post('/api/cards/:id/copy', validate('json', Copy), (c) => {
    const card = cardWith(c.req.param('id'));
    const checklist = card.checklist.map(({ text }) => ({ id: newId('item'), text, done: false }));
    create(
      { ...structuredClone(card), ...c.req.valid('json'), checklist },
      cardsIn(state, card.column, card.boardId).indexOf(card) + 1,
    );
    return reply(c);
  });

  app.patch('/api/cards/:id', validate('json', CardEdit), (c) => {
    const card = cardWith(c.req.param('id'));
    const edit = c.req.valid('json');
    if (edit.memberIds?.some((id) => !state.members.some((member) => member.id === id)))
      refuse('Only board members can be added to a card.');
    Object.assign(card, edit);
    note(`${edit.archived === undefined ? 'updated' : edit.archived ? 'archived' : 'restored'} “${card.title}”`);
    record('card_edited', { id: card.id, fields: Object.keys(edit) });
    return reply(c);
  });

  app.post('/api/cards/:id/move', validate('json', Move), (c) => {
    const card = cardWith(c.req.param('id'));
    const { column, position, boardId = card.boardId } = c.req.valid('json');
    const board = boardWith(state, boardId);
    checkColumn(board, column);
    // A card put back where it was has not moved.
    const peers = cardsIn(state, column, board.id);
    if (!peers.includes(card) || peers.indexOf(card) !== Math.min(position, peers.length - 1)) {
      Object.assign(card, { column, rank: rankAt(state, board, column, position, card) });
      if (board !== boardWith(state, card.boardId)) {
        takeOff(state, card);
        putOn(state, board, card);
      }
      note(`moved “${card.title}” to ${column}`);
      record('card_moved', { id: card.id, column });
    }
    return reply(c);
  });

  app.delete('/api/cards/:id', (c) => {
    const card = cardWith(c.req.param('id'));
    takeOff(state, card);
    note(`deleted “${card.title}”`);
    record('card_deleted', { id: card.id });
    return reply(c);
  });

  app.post('/api/cards/:id/checklist', validate('json', NewText), (c) => {
    const card = cardWith(c.req.param('id'));
    card.checklist.push({ id: newId('item'), text: c.req.valid('json').text, done: false });
    record('checklist_changed', { id: card.id });
    return reply(c);
  });

  app.patch('/api/cards/:id/checklist/:item', validate('json', ItemEdit), (c) => {
    const card = cardWith(c.req.param('id'));
    Object.assign(found(card.checklist, c.req.param('item'), 'This item has been removed.'), c.req.valid('json'));
    record('checklist_changed', { id: card.id });
    return reply(c);
  });

  app.delete('/api/cards/:id/checklist/:item', (c) => {
    const card = cardWith(c.req.param('id'));
    card.checklist = card.checklist.filter(({ id }) => id !== c.req.param('item'));
    record('checklist_changed', { id: card.id });
    return reply(c);
  });

  app.post('/api/cards/:id/comments', validate('json', NewText), (c) => {
    const card = cardWith(c.req.param('id'));
    const { text } = c.req.valid('json');
    card.comments.push({ id: newId('comment'), author: user.name, day: world.today, text });
    note(`commented on “${card.title}”`);
    record(card.boardId ? 'other_comment_added' : 'comment_added', { id: card.id, text });
    return reply(c);
  });

  app.patch('/api/cards/:id/comments/:comment', validate('json', NewText), (c) => {
    const card = cardWith(c.req.param('id'));
    ownComment(card, c.req.param('comment')).text = c.req.valid('json').text;
    record('comment_changed', { id: card.id });
    return reply(c);
  });

  app.delete('/api/cards/:id/comments/:comment', (c) => {
    const card = cardWith(c.req.param('id'));
    const comment = ownComment(card, c.req.param('comment'));
    card.comments = card.comments.filter((other) => other !== comment);
    record('comment_changed', { id: card.id });
    return reply(c);
  });
}
