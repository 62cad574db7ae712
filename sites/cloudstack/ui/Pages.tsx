import { ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { ReactNode } from 'react';

const AT_ONCE = 9;

export function Pages({ page, pages, onTurn }: { page: number; pages: number; onTurn(page: number): void }): ReactNode {
  const first = page - ((page - 1) % AT_ONCE);
  return (
    <>
      {first > 1 && (
        <button type="button" aria-label="Earlier pages" onClick={() => onTurn(first - 1)}>
          <ChevronsLeft size={15} />
        </button>
      )}
      {Array.from({ length: Math.min(AT_ONCE, pages - first + 1) }, (_, index) => first + index).map((number) => (
        <button
          key={number}
          type="button"
          aria-label={`Page ${number}`}
          aria-pressed={number === page}
          onClick={() => onTurn(number)}
        >
          {number}
        </button>
      ))}
      {first + AT_ONCE <= pages && (
        <button type="button" aria-label="Later pages" onClick={() => onTurn(first + AT_ONCE)}>
          <ChevronsRight size={15} />
        </button>
      )}
    </>
  );
}
