import type { ReactNode } from 'react';
import { useQuery } from './routing.tsx';

interface Props {
  page: number;
  pages: number;
  buttonClass?: string;
}

/** Turns the `page` of the address. The site styles `.pager`. */
export function Pager({ page, pages, buttonClass }: Props): ReactNode {
  const [, set] = useQuery();
  const turnTo = (next: number): void => {
    set('page', String(next));
    scrollTo(0, 0);
  };
  if (pages < 2) return null;
  return (
    <nav className="pager" aria-label="Pages">
      <button type="button" className={buttonClass} disabled={page === 1} onClick={() => turnTo(page - 1)}>
        Previous
      </button>
      Page {page} of {pages}
      <button type="button" className={buttonClass} disabled={page === pages} onClick={() => turnTo(page + 1)}>
        Next
      </button>
    </nav>
  );
}
