import { ChevronLeft, ChevronRight, Search, Settings } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { addDays, formatDay, monthStart } from '../../kit/common/dates.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { setup } from '../../kit/ui/setup.ts';
import { AGENDA_DAYS, useDayloom, VIEWS, type View } from './context.ts';
import { Avatar } from './parts.tsx';
import { weekStart } from './time.ts';

const VIEW_NAMES = { day: 'Day', week: 'Week', month: 'Month', agenda: 'Agenda' };
const STEP_DAYS = { day: 1, week: 7, agenda: AGENDA_DAYS };

export function Header({ isCalendar }: { isCalendar: boolean }): ReactNode {
  const { view, date, owner } = useDayloom();
  const [, navigate] = useLocation();
  const query = useSearchParams()[0].get('q') ?? '';
  const period = view === 'agenda' ? 'two weeks' : view;
  const step = (by: number): void =>
    navigate(`/${view}/${view === 'month' ? monthStart(date, by) : addDays(date, STEP_DAYS[view] * by)}`);

  return (
    <header className="top">
      <Link href="/" className="brand">
        <svg viewBox="0 0 32 32" width="32" height="32" aria-hidden>
          <rect width="32" height="32" rx="10" fill="#1f47d6" />
          <path d="M11 7v18M21 7v18" stroke="#a9c0ff" strokeWidth="4" strokeLinecap="round" />
          <path d="M7 12h9" stroke="#fff" strokeWidth="4" strokeLinecap="round" />
          <path d="M16 20h9" stroke="#ffd08a" strokeWidth="4" strokeLinecap="round" />
        </svg>
        Dayloom
      </Link>
      <nav className="period" aria-label="Dates">
        <button type="button" className="pill" onClick={() => navigate(`/${view}/${setup.today}`)}>
          Today
        </button>
        {isCalendar && (
          <>
            <button type="button" className="icon" aria-label={`Previous ${period}`} onClick={() => step(-1)}>
              <ChevronLeft size={20} />
            </button>
            <button type="button" className="icon" aria-label={`Next ${period}`} onClick={() => step(1)}>
              <ChevronRight size={20} />
            </button>
            <h1>{periodName(view, date)}</h1>
          </>
        )}
      </nav>
      <SearchBox key={query} initial={query} />
      <nav className="views" aria-label="Views">
        {VIEWS.map((one) => (
          <Link key={one} href={`/${one}/${date}`} aria-current={isCalendar && one === view ? 'page' : undefined}>
            {VIEW_NAMES[one]}
          </Link>
        ))}
      </nav>
      <Link href="/settings" className="icon" aria-label="Settings">
        <Settings size={19} />
      </Link>
      <Avatar name={owner.name} />
    </header>
  );
}

function SearchBox({ initial }: { initial: string }): ReactNode {
  const [, navigate] = useLocation();
  const [text, setText] = useState(initial);
  return (
    <Form className="search" onSubmit={() => navigate(`/search?${new URLSearchParams({ q: text.trim() })}`)}>
      <input type="search" placeholder="Search events" value={text} onChange={({ target }) => setText(target.value)} />
      <button type="submit" className="icon" aria-label="Search">
        <Search size={16} />
      </button>
    </Form>
  );
}

export function periodName(view: View, date: string): string {
  if (view === 'day') return formatDay(date, { dateStyle: 'long' });
  if (view === 'month') return formatDay(date, { month: 'long', year: 'numeric' });
  const first = view === 'week' ? weekStart(date) : date;
  return `${formatDay(first, { month: 'short', day: 'numeric' })} – ${formatDay(addDays(first, STEP_DAYS[view] - 1))}`;
}
