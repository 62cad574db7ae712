import { matchesWords, refuse } from '../kit/index.ts';
import type { Place } from './model.ts';

export interface Airport {
  place: Place;
  latitude: number;
  longitude: number;
  timeZone: string;
  /** In our airlines' network: a hub takes connections, and a regional airport has no long-haul flights. */
  role: string;
}

const TABLE = `
SFO|San Francisco|San Francisco International|United States|37.62|-122.38|America/Los_Angeles|hub
OAK|Oakland|Oakland San Francisco Bay|United States|37.72|-122.22|America/Los_Angeles|regional
SJC|San Jose|Mineta International|United States|37.36|-121.93|America/Los_Angeles|regional
SJO|San José|Juan Santamaría International|Costa Rica|9.99|-84.20|America/Costa_Rica|regional
SAN|San Diego|San Diego International|United States|32.73|-117.19|America/Los_Angeles|regional
LAX|Los Angeles|Los Angeles International|United States|33.94|-118.41|America/Los_Angeles|hub
SEA|Seattle|Seattle-Tacoma International|United States|47.45|-122.31|America/Los_Angeles|hub
PDX|Portland|Portland International, Oregon|United States|45.59|-122.60|America/Los_Angeles|regional
PWM|Portland|Portland International Jetport, Maine|United States|43.65|-70.31|America/New_York|regional
DEN|Denver|Denver International|United States|39.86|-104.67|America/Denver|hub
SLC|Salt Lake City|Salt Lake City International|United States|40.79|-111.98|America/Denver|hub
ORD|Chicago|O’Hare International|United States|41.98|-87.90|America/Chicago|hub
MDW|Chicago|Midway International|United States|41.79|-87.75|America/Chicago|regional
DFW|Dallas|Dallas Fort Worth International|United States|32.90|-97.04|America/Chicago|hub
DAL|Dallas|Love Field|United States|32.85|-96.85|America/Chicago|regional
IAH|Houston|George Bush Intercontinental|United States|29.98|-95.34|America/Chicago|hub
HOU|Houston|William P. Hobby|United States|29.65|-95.28|America/Chicago|regional
AUS|Austin|Austin-Bergstrom International|United States|30.19|-97.67|America/Chicago|regional
MSY|New Orleans|Louis Armstrong International|United States|29.99|-90.26|America/Chicago|regional
BNA|Nashville|Nashville International|United States|36.12|-86.68|America/Chicago|regional
ATL|Atlanta|Hartsfield-Jackson International|United States|33.64|-84.43|America/New_York|hub
MIA|Miami|Miami International|United States|25.79|-80.29|America/New_York|hub
JFK|New York|John F. Kennedy International|United States|40.64|-73.78|America/New_York|hub
LGA|New York|LaGuardia|United States|40.78|-73.87|America/New_York|regional
IAD|Washington|Dulles International|United States|38.95|-77.46|America/New_York|hub
DCA|Washington|Reagan National|United States|38.85|-77.04|America/New_York|regional
BOS|Boston|Logan International|United States|42.36|-71.01|America/New_York|hub
HNL|Honolulu|Daniel K. Inouye International|United States|21.32|-157.92|Pacific/Honolulu|hub
YVR|Vancouver|Vancouver International|Canada|49.19|-123.18|America/Vancouver|hub
YYZ|Toronto|Pearson International|Canada|43.68|-79.63|America/Toronto|hub
MEX|Mexico City|Benito Juárez International|Mexico|19.44|-99.07|America/Mexico_City|hub
LHR|London|Heathrow|United Kingdom|51.47|-0.45|Europe/London|hub
LGW|London|Gatwick|United Kingdom|51.15|-0.18|Europe/London|long-haul
CDG|Paris|Charles de Gaulle|France|49.01|2.55|Europe/Paris|hub
ORY|Paris|Orly|France|48.72|2.38|Europe/Paris|long-haul
AMS|Amsterdam|Schiphol|Netherlands|52.31|4.76|Europe/Amsterdam|hub
FRA|Frankfurt|Frankfurt am Main|Germany|50.03|8.57|Europe/Berlin|hub
KEF|Reykjavík|Keflavík International|Iceland|63.99|-22.61|Atlantic/Reykjavik|hub
LIS|Lisbon|Humberto Delgado|Portugal|38.77|-9.13|Europe/Lisbon|hub
MAD|Madrid|Barajas|Spain|40.47|-3.56|Europe/Madrid|hub
FCO|Rome|Fiumicino|Italy|41.80|12.24|Europe/Rome|hub
CIA|Rome|Ciampino|Italy|41.80|12.59|Europe/Rome|regional
ATH|Athens|Athens International|Greece|37.94|23.94|Europe/Athens|long-haul
SAW|Istanbul|Sabiha Gökçen International|Türkiye|40.90|29.31|Europe/Istanbul|regional
IST|Istanbul|Istanbul Airport|Türkiye|41.26|28.74|Europe/Istanbul|hub
DXB|Dubai|Dubai International|United Arab Emirates|25.25|55.36|Asia/Dubai|hub
HND|Tokyo|Haneda|Japan|35.55|139.78|Asia/Tokyo|hub
NRT|Tokyo|Narita International|Japan|35.76|140.39|Asia/Tokyo|long-haul
KIX|Osaka|Kansai International|Japan|34.43|135.24|Asia/Tokyo|hub
ITM|Osaka|Itami|Japan|34.79|135.44|Asia/Tokyo|regional
TPE|Taipei|Taoyuan International|Taiwan|25.08|121.23|Asia/Taipei|hub
ICN|Seoul|Incheon International|South Korea|37.46|126.44|Asia/Seoul|hub
GMP|Seoul|Gimpo International|South Korea|37.56|126.79|Asia/Seoul|regional
SIN|Singapore|Changi|Singapore|1.36|103.99|Asia/Singapore|hub
SYD|Sydney|Kingsford Smith|Australia|-33.95|151.18|Australia/Sydney|long-haul`;

export const AIRPORTS: Airport[] = TABLE.trim()
  .split('\n')
  .map((line) => {
    const [code = '', city = '', name = '', country = '', latitude, longitude, timeZone = '', role = ''] =
      line.split('|');
    const place = { code, city, name, country };
    return { place, latitude: Number(latitude), longitude: Number(longitude), timeZone, role };
  });

export function airportWith(code: string): Airport {
  return AIRPORTS.find(({ place }) => place.code === code) ?? refuse(`We don’t know an airport “${code}”.`, 404);
}

/** The codes that stand for all of a city's airports. */
const CITY_CODES: Record<string, string> = {
  'New York': 'NYC',
  Chicago: 'CHI',
  Washington: 'WAS',
  London: 'LON',
  Paris: 'PAR',
  Rome: 'ROM',
  Tokyo: 'TYO',
  Osaka: 'OSA',
  Seoul: 'SEL',
};
const CITIES = Object.entries(CITY_CODES).flatMap(([city, code]): Place[] => {
  const place = AIRPORTS.find((airport) => airport.place.city === city)?.place;
  return place ? [{ ...place, code, name: 'All airports' }] : [];
});

/** An airport or a city. */
export function placeWith(code: string): Place {
  return CITIES.find((city) => city.code === code) ?? airportWith(code).place;
}

/** Each pair of airports that two codes stand for. */
export function airportPairs(route: { from: string; to: string }): { from: string; to: string }[] {
  const airportsOf = (code: string): string[] => {
    const ofCity = AIRPORTS.filter(({ place }) => CITY_CODES[place.city] === code);
    return (ofCity.length > 0 ? ofCity : [airportWith(code)]).map(({ place }) => place.code);
  };
  return airportsOf(route.from).flatMap((from) => airportsOf(route.to).map((to) => ({ from, to })));
}

/** An exact code comes first. A city's code also finds its airports. */
export function suggestPlaces(query: string): Place[] {
  const typed = query.trim().toUpperCase();
  const isExact = ({ code }: Place): number => Number(code === typed);
  return [...AIRPORTS.map(({ place }) => place), ...CITIES]
    .filter(
      ({ code, city, name, country }) => CITY_CODES[city] === typed || matchesWords(query, code, city, name, country),
    )
    .sort((a, b) => isExact(b) - isExact(a))
    .slice(0, 6);
}

export function kilometers(from: Airport, to: Airport): number {
  const radians = Math.PI / 180;
  const [a, b, turn] = [from.latitude * radians, to.latitude * radians, (to.longitude - from.longitude) * radians];
  return 6371 * Math.acos(Math.min(1, Math.sin(a) * Math.sin(b) + Math.cos(a) * Math.cos(b) * Math.cos(turn)));
}
