import { formatDay } from '../kit/index.ts';
import type { Cell, Facts, Field, Figures, Stock, View } from './model.ts';

type Format = (value: number) => string;

const plain: Format = (value) => value.toFixed(2);
const percent: Format = (value) => `${plain(value)}%`;
const signed: Format = (value) => `${value > 0 ? '+' : ''}${percent(value)}`;
const whole: Format = (value) => value.toLocaleString('en-US');
const compact: Format = (value) => value.toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 2 });

const FACTS: Record<keyof Facts, string> = {
  ticker: 'Ticker',
  company: 'Company',
  sector: 'Sector',
  industry: 'Industry',
  country: 'Country',
  exchange: 'Exchange',
  index: 'Index',
  rating: 'Analyst Rating',
  earnings: 'Earnings',
};

const FIGURES: Record<keyof Figures, [label: string, format: Format]> = {
  cap: ['Market Cap', compact],
  price: ['Price', plain],
  change: ['Change', signed],
  volume: ['Volume', whole],
  averageVolume: ['Avg Volume', compact],
  relativeVolume: ['Rel Volume', plain],
  pe: ['P/E', plain],
  forwardPe: ['Fwd P/E', plain],
  peg: ['PEG', plain],
  ps: ['P/S', plain],
  pb: ['P/B', plain],
  eps: ['EPS', plain],
  epsGrowth: ['EPS Growth', signed],
  salesGrowth: ['Sales Growth', signed],
  dividend: ['Dividend', percent],
  roe: ['ROE', percent],
  debtToEquity: ['Debt/Eq', plain],
  grossMargin: ['Gross Margin', percent],
  netMargin: ['Net Margin', percent],
  beta: ['Beta', plain],
  rsi: ['RSI (14)', plain],
  weekReturn: ['Perf Week', signed],
  monthReturn: ['Perf Month', signed],
  quarterReturn: ['Perf Quarter', signed],
  yearReturn: ['1-Year Return', signed],
  yearLow: ['52-Week Low', plain],
  yearHigh: ['52-Week High', plain],
  target: ['Target Price', plain],
};

/** The columns between the company's name and its price. */
const VIEW_FIELDS: Record<View, Field[]> = {
  Overview: ['sector', 'industry', 'country', 'cap', 'pe', 'averageVolume'],
  Valuation: ['cap', 'pe', 'forwardPe', 'peg', 'ps', 'pb', 'epsGrowth', 'salesGrowth'],
  Financial: ['cap', 'dividend', 'roe', 'debtToEquity', 'grossMargin', 'netMargin', 'earnings'],
  Performance: ['weekReturn', 'monthReturn', 'quarterReturn', 'yearReturn', 'beta', 'rsi', 'relativeVolume'],
};

export const QUOTE_FIELDS: Field[] = [
  ...(Object.keys(FIGURES) as Field[]).filter((field) => field !== 'price' && field !== 'change'),
  'rating',
  'earnings',
  'index',
  'exchange',
  'country',
];

export function fieldsIn(view: View): Field[] {
  return ['ticker', 'company', ...VIEW_FIELDS[view], 'price', 'change', 'volume'];
}

export function isFigure(field: Field): field is keyof Figures {
  return field in FIGURES;
}

export function labelOf(field: Field): string {
  return isFigure(field) ? FIGURES[field][0] : FACTS[field];
}

export function cellOf(stock: Stock, field: Field): Cell {
  const named = { field, label: labelOf(field) };
  if (!isFigure(field)) return { ...named, text: field === 'earnings' ? formatDay(stock.earnings) : stock[field] };
  const value = stock[field];
  if (value === null) return { ...named, text: '–' };
  const [, format] = FIGURES[field];
  if (format !== signed || value === 0) return { ...named, text: format(value) };
  return { ...named, text: format(value), tone: value > 0 ? 'up' : 'down' };
}
