import { ChevronsUpDown } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { useHighlight } from '../../kit/ui/forms.ts';
import { useEscape } from '../../kit/ui/hooks.ts';
import { shell } from './parts.tsx';

const ROW_HEIGHT = 30;
const VISIBLE_ROWS = 7;

const NAMES = new Intl.DisplayNames('en-US', { type: 'currency' });
const labelOf = (code: string): string => `${code} - ${NAMES.of(code)}`;

/** Typing only filters: the value changes when an option is chosen. */
export function CurrencyBox({ value, onChange }: { value: string; onChange(code: string): void }): ReactNode {
  const listId = useId();
  // Undefined while the list is closed.
  const [query, setQuery] = useState<string>();
  const isOpen = query !== undefined;
  const asked = query?.trim().toLowerCase() ?? '';
  const isAsked = (code: string): number => Number(code.toLowerCase() === asked);
  const codes = shell.currencies
    .filter((code) => isOpen && labelOf(code).toLowerCase().includes(asked))
    .sort((a, b) => isAsked(b) - isAsked(a));
  const close = (): void => setQuery(undefined);
  const choose = (code: string): void => {
    onChange(code);
    close();
  };
  const { index, onKeyDown } = useHighlight(codes, choose);
  return (
    <div className="combo">
      <label>
        Currency
        <input
          role="combobox"
          aria-expanded={isOpen}
          aria-controls={listId}
          aria-autocomplete="list"
          autoComplete="off"
          placeholder={labelOf(value)}
          value={query ?? labelOf(value)}
          onFocus={({ target }) => target.select()}
          onClick={() => setQuery(query ?? '')}
          onChange={({ target }) => setQuery(target.value)}
          onBlur={close}
          onKeyDown={(event) => {
            if (isOpen && event.key === 'Enter') event.preventDefault();
            if (!isOpen && event.key === 'ArrowDown') setQuery('');
            onKeyDown(event);
          }}
        />
      </label>
      <ChevronsUpDown />
      {isOpen && (
        <Options
          key={asked}
          id={listId}
          codes={codes}
          value={value}
          highlighted={index}
          onChoose={choose}
          onClose={close}
        />
      )}
    </div>
  );
}

interface OptionsProps {
  id: string;
  codes: string[];
  value: string;
  highlighted: number;
  onChoose(code: string): void;
  onClose(): void;
}

/** Only the rows in view are in the document. */
function Options({ id, codes, value, highlighted, onChoose, onClose }: OptionsProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useEscape(onClose);
  useEffect(() => {
    if (!list.current || highlighted < 0) return;
    const rowTop = highlighted * ROW_HEIGHT;
    list.current.scrollTop = Math.min(
      rowTop,
      Math.max(list.current.scrollTop, rowTop - (VISIBLE_ROWS - 1) * ROW_HEIGHT),
    );
  }, [highlighted]);
  const first = Math.floor(top / ROW_HEIGHT);
  return (
    <div
      ref={list}
      id={id}
      role="listbox"
      tabIndex={-1}
      style={{ maxHeight: VISIBLE_ROWS * ROW_HEIGHT }}
      onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div style={{ height: codes.length * ROW_HEIGHT }}>
        {codes.slice(first, Math.ceil(top / ROW_HEIGHT) + VISIBLE_ROWS).map((code, at) => (
          <div
            key={code}
            role="option"
            aria-selected={code === value}
            aria-posinset={first + at + 1}
            aria-setsize={codes.length}
            className={classes(first + at === highlighted && 'highlighted')}
            style={{ top: (first + at) * ROW_HEIGHT, lineHeight: `${ROW_HEIGHT}px` }}
            onClick={() => onChoose(code)}
          >
            {labelOf(code)}
          </div>
        ))}
      </div>
      {codes.length === 0 && <p className="empty">No currency matches.</p>}
    </div>
  );
}
