import type { Card } from '../../../sites/taskflow/model.ts';

type Written = Pick<Card, 'id' | 'boardId' | 'title' | 'column' | 'rank' | 'description'>;

/** A card that nothing has been added to. */
export function plainCard(written: Written): Card {
  return { ...written, labels: [], checklist: [], due: null, memberIds: [], comments: [], archived: false };
}
