import type { Hono } from 'hono';
import { found, refuse, validate } from '../../kit/index.ts';
import { isSoldOut, priceOf } from '../catalog.ts';
import { madeAs, productOf } from '../items.ts';
import type { List, ListItem, Shop, Variant } from '../model.ts';
import { ListMove, ListName, NewListItem } from '../requests.ts';
import { type ListRow, type ListView, lineView } from '../views.ts';

export function listRoutes(app: Hono, { state, record, newId, today }: Shop): void {
  const listWith = (id: string): List => found(state.lists, id, 'We could not find that list.');
  const itemWith = (id: string): ListItem => found(state.listItems, id, 'This item is no longer on the list.');
  const itemsOn = (id: string): ListItem[] => state.listItems.filter(({ listId }) => listId === id);

  function checkName({ id, name }: List): void {
    const isTaken = state.lists.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase());
    if (isTaken) refuse(`You already have a list named "${name}".`, 409);
  }

  function checkAbsent({ id, name }: List, { productId, color, size }: Variant & { productId: string }): void {
    const isThere = itemsOn(id).some((one) => one.productId === productId && one.color === color && one.size === size);
    if (isThere) refuse(`This item is already on ${name}.`, 409);
  }

  app.get('/api/lists', (c) =>
    c.json<ListRow[]>(state.lists.map((one) => ({ ...one, count: itemsOn(one.id).length }))),
  );

  app.get('/api/lists/:id', (c) => {
    const list = listWith(c.req.param('id'));
    record('list_viewed', { id: list.id });
    const items = itemsOn(list.id)
      .sort((a, b) => b.addedOn.localeCompare(a.addedOn))
      .map((item) => {
        const product = productOf(state, item.productId);
        const line = lineView(state, { ...item, quantity: 1, unitCents: priceOf(product, item.size) });
        return { ...item, ...line, inStock: !isSoldOut(product, item) };
      });
    return c.json<ListView>({ ...list, items });
  });

  app.post('/api/lists', validate('json', ListName), (c) => {
    checkName({ id: '', ...c.req.valid('json') });
    const id = newId('list');
    state.lists.push({ id, ...c.req.valid('json') });
    record('list_saved', { id });
    return c.json({ id });
  });

  app.put('/api/lists/:id', validate('json', ListName), (c) => {
    const list = listWith(c.req.param('id'));
    checkName({ ...list, ...c.req.valid('json') });
    Object.assign(list, c.req.valid('json'));
    record('list_saved', { id: list.id });
    return c.json({ id: list.id });
  });

  app.delete('/api/lists/:id', (c) => {
    const { id } = listWith(c.req.param('id'));
    state.lists = state.lists.filter((list) => list.id !== id);
    state.listItems = state.listItems.filter(({ listId }) => listId !== id);
    record('list_deleted', { id });
    return c.json({ id });
  });

  app.post('/api/list-items', validate('json', NewListItem), (c) => {
    const item = c.req.valid('json');
    madeAs(state, item);
    checkAbsent(listWith(item.listId), item);
    const id = newId('item');
    state.listItems.push({ id, ...item, addedOn: today });
    record('list_changed', { id: item.listId, productId: item.productId });
    return c.json({ id });
  });

  app.patch('/api/list-items/:id', validate('json', ListMove), (c) => {
    const item = itemWith(c.req.param('id'));
    const list = listWith(c.req.valid('json').listId);
    checkAbsent(list, item);
    item.listId = list.id;
    record('list_changed', { id: list.id, productId: item.productId });
    return c.json({ id: item.id });
  });

  app.delete('/api/list-items/:id', (c) => {
    const { id, listId, productId } = itemWith(c.req.param('id'));
    state.listItems = state.listItems.filter((item) => item.id !== id);
    record('list_changed', { id: listId, productId });
    return c.json({ id });
  });
}
