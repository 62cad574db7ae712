import type { VIEWS } from './ui/constants.ts';

export type View = (typeof VIEWS)[number];

export interface Company {
  ticker: string;
  company: string;
  sector: string;
  industry: string;
}

/** Money is in dollars, and a rate is a percentage. Null is a ratio that a loss, or no dividend, leaves undefined. */
export interface Figures {
  cap: number;
  price: number;
  change: number;
  volume: number;
  averageVolume: number;
  relativeVolume: number;
  pe: number | null;
  forwardPe: number | null;
  peg: number | null;
  ps: number;
  pb: number;
  eps: number;
  epsGrowth: number;
  salesGrowth: number;
  dividend: number | null;
  roe: number;
  debtToEquity: number;
  grossMargin: number;
  netMargin: number;
  beta: number;
  rsi: number;
  weekReturn: number;
  monthReturn: number;
  quarterReturn: number;
  yearReturn: number;
  yearLow: number;
  yearHigh: number;
  target: number;
}

export interface Facts extends Company {
  country: string;
  exchange: string;
  index: string;
  rating: string;
  earnings: string;
}

export interface Stock extends Facts, Figures {
  /** A year of weekly closes, oldest first. The last is the price. */
  closes: number[];
  /** Its trading is suspended, so it takes no price alert. */
  suspended: boolean;
}

export type Field = keyof Facts | keyof Figures;

export interface Screen {
  /** The chosen option's value, by the id of its dropdown. A dropdown left on Any has no entry. */
  filters: Record<string, string>;
  view: View;
  sort: Field;
  descending: boolean;
  page: number;
}

export interface SavedScreen extends Omit<Screen, 'page'> {
  id: string;
  name: string;
}

export interface Alert {
  id: string;
  ticker: string;
  direction: 'above' | 'below';
  price: number;
}

export interface State {
  stocks: Stock[];
  screen: Screen;
  savedScreens: SavedScreen[];
  /** Each id is a ticker, and they are in alphabetical order. */
  watchlist: { id: string }[];
  alerts: Alert[];
}

export interface Events {
  results_served: { screen: Screen; tickers: string[] };
  quote_viewed: { ticker: string };
  search: { query: string };
  screen_saved: { id: string; name: string };
  screen_deleted: { id: string };
  watchlist_changed: { ticker: string; watched: boolean };
  alerts_viewed: Record<string, never>;
  alert_created: Alert;
  alert_refused: { ticker: string };
  alert_deleted: { id: string };
}

export interface Cell {
  field: Field;
  label: string;
  text: string;
  tone?: 'up' | 'down';
}

export interface Table {
  columns: { field: Field; label: string; numeric: boolean }[];
  rows: { ticker: string; watched: boolean; cells: Cell[] }[];
}

export interface Dropdown {
  id: string;
  label: string;
  group: string;
  options: { value: string; label: string }[];
}

export interface Results extends Table {
  screen: Screen;
  total: number;
  pageCount: number;
}

export interface Quote extends Company, Pick<Stock, 'country' | 'exchange' | 'closes' | 'suspended'> {
  price: string;
  change: Cell;
  watched: boolean;
  statistics: Cell[];
  peers: Company[];
}

export interface SectorMap {
  sector: string;
  tiles: { ticker: string; company: string; change: Cell; shade: number; size: number }[];
}

export interface AlertRow extends Alert {
  company: string;
  last: number;
}

export type Content =
  | { page: 'screener'; dropdowns: Dropdown[]; results: Results; savedScreens: SavedScreen[] }
  | { page: 'quote'; quote: Quote }
  | { page: 'lookup'; query: string; matches: Company[] }
  | { page: 'map'; sectors: SectorMap[] }
  | { page: 'watchlist'; table: Table }
  | { page: 'alerts'; alerts: AlertRow[] };

export interface PageData {
  userName: string;
  content: Content;
}
