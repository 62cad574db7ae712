import { matchesWords, required } from '../kit/index.ts';
import { SECTORS } from './companies.ts';
import { cellOf, fieldsIn, isFigure, labelOf, QUOTE_FIELDS } from './fields.ts';
import type { AlertRow, Company, Field, Quote, SectorMap, State, Stock, Table, View } from './model.ts';

const WATCHLIST_FIELDS: Field[] = ['ticker', 'company', 'sector', 'earnings', 'cap', 'price', 'change', 'volume'];

function isWatched({ watchlist }: State, { ticker }: Stock): boolean {
  return watchlist.some(({ id }) => id === ticker);
}

function listed({ stocks }: State, ticker: string): Stock {
  return required(
    stocks.find((stock) => stock.ticker === ticker),
    `the stock ${ticker}`,
  );
}

function companyOf({ ticker, company, sector, industry }: Stock): Company {
  return { ticker, company, sector, industry };
}

export function tableOf(state: State, stocks: Stock[], fields: Field[]): Table {
  return {
    columns: fields.map((field) => ({ field, label: labelOf(field), numeric: isFigure(field) })),
    rows: stocks.map((stock) => ({
      ticker: stock.ticker,
      watched: isWatched(state, stock),
      cells: fields.map((field) => cellOf(stock, field)),
    })),
  };
}

export function csvOf(stocks: Stock[], view: View): string {
  const fields = fieldsIn(view);
  const lines = [fields.map(labelOf), ...stocks.map((stock) => fields.map((field) => cellOf(stock, field).text))];
  return lines.map((texts) => `${texts.map((text) => (text.includes(',') ? `"${text}"` : text)).join()}\r\n`).join('');
}

export function watchlistTable(state: State): Table {
  const stocks = state.watchlist.map(({ id }) => listed(state, id));
  return tableOf(state, stocks, WATCHLIST_FIELDS);
}

export function quoteOf(state: State, stock: Stock): Quote {
  const { country, exchange, closes, suspended } = stock;
  return {
    ...companyOf(stock),
    country,
    exchange,
    closes,
    suspended,
    price: cellOf(stock, 'price').text,
    change: cellOf(stock, 'change'),
    watched: isWatched(state, stock),
    statistics: QUOTE_FIELDS.map((field) => cellOf(stock, field)),
    peers: state.stocks.filter((other) => other !== stock && other.industry === stock.industry).map(companyOf),
  };
}

/** By ticker or name, and then by business. */
export function companiesMatching({ stocks }: State, query: string): Company[] {
  const words = query.toLowerCase().split(/\s+/);
  const named = stocks.filter(({ ticker, company }) =>
    words.every((word) => `${ticker} ${company}`.toLowerCase().includes(word)),
  );
  const related = stocks.filter(({ ticker, company, industry, sector }) =>
    matchesWords(query, ticker, company, industry, sector),
  );
  return [...new Set([...named, ...related])].map(companyOf);
}

export function sectorMaps({ stocks }: State): SectorMap[] {
  return SECTORS.map((sector) => ({
    sector,
    tiles: stocks
      .filter((stock) => stock.sector === sector)
      .sort((a, b) => b.cap - a.cap)
      .map((stock) => ({
        ticker: stock.ticker,
        company: stock.company,
        change: cellOf(stock, 'change'),
        shade: Math.min(3, Math.ceil(Math.abs(stock.change))),
        size: Math.ceil(Math.cbrt(stock.cap / 1e9)),
      })),
  }));
}

export function alertRows(state: State): AlertRow[] {
  return state.alerts.map((alert) => {
    const { company, price } = listed(state, alert.ticker);
    return { ...alert, company, last: price };
  });
}
