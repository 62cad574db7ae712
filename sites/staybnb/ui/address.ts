import { useEffect, useState } from 'react';
import type { Filters, Search } from '../model.ts';
import { AMENITY_KEYS, PRICE } from './constants.ts';

/** Every view lives in the hash, as `#view/id?search`, because tracker events must keep one pathname. */
export interface Address {
  view: string;
  id: string;
  search: Search;
  /** Counts navigations, so that each starts with a fresh page. */
  visit: number;
}

export const NO_FILTERS: Filters = {
  priceMin: PRICE.min,
  priceMax: PRICE.max,
  amenities: [],
  instantBook: false,
  area: '',
  place: 'any',
  bedrooms: 0,
  refund: 'any',
};
const BLANK: Search = {
  ...{ where: '', checkin: '', checkout: '', adults: 1, children: 0, infants: 0, sort: 'recommended', page: 1 },
  ...NO_FILTERS,
};
const DEFAULT_DESTINATION = 'Tokyo, Japan';

export function queryOf(search: Partial<Search>): string {
  const set = Object.entries(search).filter(([key, value]) => String(value) !== String(BLANK[key as keyof Search]));
  return new URLSearchParams(set.map(([key, value]) => [key, String(value)])).toString();
}

export function linkTo(path: string, search: Partial<Search> = {}): string {
  const query = queryOf(search);
  return query ? `#${path}?${query}` : `#${path}`;
}

export function goTo(path: string, search?: Partial<Search>): void {
  location.hash = linkTo(path, search);
}

function readAddress(visit: number): Address {
  const [path = '', query] = location.hash.slice(1).split('?');
  const [view = '', id = ''] = path.split('/');
  const params = new URLSearchParams(query);
  const number = (key: 'adults' | 'children' | 'infants' | 'priceMin' | 'priceMax' | 'bedrooms' | 'page'): number =>
    Number(params.get(key)) || BLANK[key];
  const day = (key: string): string => {
    const written = params.get(key) ?? '';
    return new Date(written).toJSON()?.slice(0, 10) === written ? written : '';
  };
  const [sort, place] = [params.get('sort'), params.get('place')];
  const search: Search = {
    where: params.get('where') || (view === 'results' ? DEFAULT_DESTINATION : ''),
    checkin: day('checkin'),
    checkout: day('checkout'),
    adults: number('adults'),
    children: number('children'),
    infants: number('infants'),
    priceMin: number('priceMin'),
    priceMax: number('priceMax'),
    amenities: AMENITY_KEYS.filter((key) => params.get('amenities')?.split(',').includes(key)),
    instantBook: params.get('instantBook') === 'true',
    area: params.get('area') ?? '',
    place: place === 'entire' || place === 'room' ? place : 'any',
    bedrooms: number('bedrooms'),
    refund: params.get('refund') === 'full' ? 'full' : 'any',
    page: number('page'),
    sort: sort === 'price' || sort === 'rating' ? sort : BLANK.sort,
  };
  return { view, id, search, visit };
}

export function useAddress(): Address {
  const [address, setAddress] = useState(() => readAddress(0));
  useEffect(() => {
    // This fires at once for links and the Back button alike, where `hashchange` comes a task later.
    const follow = (): void => {
      setAddress(({ visit }) => readAddress(visit + 1));
      scrollTo(0, 0);
    };
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  return address;
}
