import { airportWith } from '../../../sites/fly-unified/airports.ts';

/** A city that has an airport in Aerowick, with nonstops from every home airport, and can be given stays. */
export interface Town {
  code: string;
  name: string;
  timeZone: string;
  suburb: string;
  areas: string;
}

const ROWS = [
  ['SLC', 'Sandy, UT', 'Sugar House, Avenues, Liberty Wells, Marmalade, Yalecrest, Rose Park'],
  ['SAN', 'La Mesa, CA', 'Hillcrest, North Park, Point Loma, Mission Hills, Golden Hill, Kensington'],
  ['SEA', 'Bellevue, WA', 'Ballard, Fremont, Queen Anne, Wallingford, Madrona, Belltown'],
  ['BOS', 'Cambridge, MA', 'Back Bay, Beacon Hill, South End, Fenway, Charlestown, Allston'],
  ['AUS', 'Round Rock, TX', 'Zilker, Hyde Park, Clarksville, Bouldin, Mueller, Tarrytown'],
  ['MIA', 'Coral Gables, FL', 'Brickell, Wynwood, Edgewater, Coconut Grove, Little Havana, Allapattah'],
  ['ATL', 'Decatur, GA', 'Midtown, Inman Park, Buckhead, Grant Park, Kirkwood, Cabbagetown'],
] as const;

export const TOWNS: Town[] = ROWS.map(([code, suburb, areas]) => {
  const { place, timeZone } = airportWith(code);
  return { code, name: place.city, timeZone, suburb, areas };
});

/** Where colleagues live. Each is the only airport of a city of that name. */
export const ORIGINS = ['LAX', 'DEN', 'AUS', 'MSY', 'BNA', 'ATL', 'MIA', 'BOS', 'SEA', 'YVR', 'YYZ'];

export const cityAt = (code: string): string => airportWith(code).place.city;
