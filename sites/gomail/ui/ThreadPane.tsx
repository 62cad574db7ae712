import { Archive, Funnel, Paperclip, RotateCw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { classes } from '../../kit/ui/classes.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { partlyTicked } from '../../kit/ui/partly-ticked.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Place } from '../model.ts';
import type { ThreadList, ThreadRow } from '../view-types.ts';
import { UnsentRow } from './DraftList.tsx';
import { FilterDialog } from './FilterDialog.tsx';
import { formatMoment, fullTime, shortTime } from './format.ts';
import { useLive, useMailbox, useWhere } from './mailbox.ts';
import { IconButton, Pager, StarButton, Tags } from './parts.tsx';
import { FOLDERS } from './Sidebar.tsx';
import { ThreadActions } from './ThreadActions.tsx';

export function ThreadPane(): ReactNode {
  const { box, query, page, threadId, href } = useWhere();
  const { labels, refresh } = useMailbox();
  const [, navigate] = useLocation();
  const { data: list, error } = useLive<ThreadList>(
    `threads?${new URLSearchParams({ box, q: query, page: String(page) })}`,
  );
  // The pane outlives a turn of the page, so that its pager keeps the focus. Its ticks do not.
  const [ticks, setTicks] = useState({ page, ids: [] as string[] });
  const ticked = ticks.page === page ? ticks.ids : [];
  const setTicked = (ids: string[]): void => setTicks({ page, ids });
  const [isFiltering, setIsFiltering] = useState(false);
  const title =
    box === 'search' ? 'Search results' : ([...FOLDERS, ...labels].find(({ id }) => id === box)?.name ?? 'Not found');
  useTitle(`${title} | Wrenpost`);

  const rows = list?.items ?? [];
  const ids = ticked.filter((id) => list?.allIds.includes(id));
  const shown = rows.filter(({ id }) => ids.includes(id));
  const isPageTicked = rows.length > 0 && shown.length === rows.length;
  const finish = (): void => {
    if (threadId && ids.includes(threadId)) navigate(href());
    setTicked([]);
  };

  return (
    <section className="list" aria-label="Conversations">
      <header>
        <h1>{title}</h1>
        {list && list.total > 0 && (
          <Pager page={list.page} pages={list.pages}>
            {list.first}–{list.first + rows.length - 1} of {list.total}
          </Pager>
        )}
      </header>
      <div className="tools">
        <input
          type="checkbox"
          aria-label="Select all on this page"
          ref={partlyTicked(shown.length, rows.length)}
          checked={isPageTicked}
          onChange={() => setTicked(isPageTicked ? [] : rows.map(({ id }) => id))}
        />
        <IconButton icon={RotateCw} label="Refresh" onClick={refresh} />
        {box === 'search' && ids.length === 0 && (
          <IconButton icon={Funnel} label="Filter mail like this" onClick={() => setIsFiltering(true)} />
        )}
        {ids.length > 0 && (
          <>
            <ThreadActions label="Selected conversations" ids={ids} shown={shown} onDone={finish} />
            <small>{ids.length} selected</small>
          </>
        )}
      </div>
      {list && isPageTicked && ids.length < list.total && (
        <button type="button" className="banner" onClick={() => setTicked(list.allIds)}>
          Select all {list.total} conversations
        </button>
      )}
      {isFiltering && <FilterDialog start={{ query }} onClose={() => setIsFiltering(false)} />}
      <Refusal error={error} />
      {list?.total === 0 && list.drafts.length === 0 && (
        <p className="empty">
          {box === 'search' ? 'No messages match. Add in:anywhere to look in Spam and Trash too.' : 'Nothing here.'}
        </p>
      )}
      <ul>
        {list?.drafts.map((draft) => (
          <li key={draft.id} className="row">
            <UnsentRow draft={draft} />
          </li>
        ))}
        {rows.map((row) => (
          <Row
            key={row.id}
            row={row}
            isTicked={ids.includes(row.id)}
            onTick={() => setTicked(ids.includes(row.id) ? ids.filter((id) => id !== row.id) : [...ids, row.id])}
          />
        ))}
      </ul>
    </section>
  );
}

function Row({ row, isTicked, onTick }: { row: ThreadRow; isTicked: boolean; onTick(): void }): ReactNode {
  const { box, threadId, href } = useWhere();
  const { edit } = useMailbox();
  const subject = row.subject || '(no subject)';
  const move = (place: Place, notice: string) => () => edit({ ids: [row.id], place }, notice);
  return (
    <li className={classes('row', row.unread && 'unread', isTicked && 'ticked', row.id === threadId && 'open')}>
      <div className="marks">
        <input type="checkbox" aria-label={`Select ${subject}`} checked={isTicked} onChange={onTick} />
        <StarButton thread={row} />
      </div>
      <Link href={href(row.id)}>
        <span className="people">
          {row.unread && <i role="img" aria-label="Unread" />}
          {row.people} {row.count > 1 && <small>{row.count}</small>}
        </span>
        <span className="line">
          <span className="subject">{subject}</span>
          {box === 'search' && !row.snoozedUntil && (
            <span className="tag">{FOLDERS.find(({ id }) => id === row.place)?.name}</span>
          )}
          <Tags ids={row.labelIds} />
        </span>
        <span className="snippet">
          {row.snoozedUntil && <b>Until {formatMoment(row.snoozedUntil)} · </b>}
          {row.snippet}
        </span>
      </Link>
      <div className="when">
        {row.hasFiles && <Paperclip size={13} role="img" aria-label="Has an attachment" />}
        <time title={fullTime(row.atMs)}>{shortTime(row.atMs)}</time>
      </div>
      <div className="quick">
        {row.place === 'inbox' && (
          <IconButton icon={Archive} label="Archive" onClick={move('archive', 'Conversation archived.')} />
        )}
        {row.place !== 'trash' && (
          <IconButton icon={Trash2} label="Move to trash" onClick={move('trash', 'Conversation moved to Trash.')} />
        )}
      </div>
    </li>
  );
}
