import { Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { useNotify, useSend } from '../../kit/ui/notices.ts';

export function WatchButton(stock: { ticker: string; watched: boolean; labelled?: boolean }): ReactNode {
  const [send, notify] = [useSend(), useNotify()];
  const [watched, setWatched] = useState(stock.watched);
  const action = watched ? 'Remove from watchlist' : 'Add to watchlist';
  const toggle = async (): Promise<void> => {
    if (!(await send('PUT', `watchlist/${stock.ticker}`, { watched: !watched }))) return;
    setWatched(!watched);
    notify(`${stock.ticker} ${watched ? 'removed from' : 'added to'} your watchlist`);
  };
  return (
    <button
      type="button"
      className={classes('star', stock.labelled ? 'button' : 'icon', watched && 'watched')}
      title={action}
      onClick={toggle}
    >
      <Star size={14} /> {stock.labelled && action}
    </button>
  );
}
