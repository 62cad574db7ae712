import type { ReactNode } from 'react';
import { useSend } from '../../kit/ui/notices.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Company } from '../model.ts';
import { slug } from './constants.ts';

export function quoteUrl(ticker: string): string {
  return `${setup.base}quote.html?t=${ticker}`;
}

export function TickerLink({ ticker }: { ticker: string }): ReactNode {
  return (
    <a className="ticker" href={quoteUrl(ticker)}>
      {ticker}
    </a>
  );
}

export function CompanyLinks({ companies }: { companies: Company[] }): ReactNode {
  if (companies.length === 0) return <p className="empty">No listed company matches.</p>;
  return companies.map(({ ticker, company, industry }) => (
    <a key={ticker} className="company-link" href={quoteUrl(ticker)}>
      <span className="ticker">{ticker}</span> {company} <small>{industry}</small>
    </a>
  ));
}

/** Opens the screener with one filter set to this name. */
export function ScreenLink({ filter, name }: { filter: string; name: string }): ReactNode {
  const send = useSend();
  const open = async (): Promise<void> => {
    if (await send('PUT', 'screen', { filters: { [filter]: slug(name) } })) location.assign(setup.base);
  };
  return (
    <button type="button" className="link" onClick={open}>
      {name}
    </button>
  );
}
