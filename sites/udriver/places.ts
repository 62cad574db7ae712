import type { Place, PlaceKind } from './model.ts';

export function slugOf(text: string): string {
  return (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
}

type Row = [name: string, address: string, category: string, x: number, y: number];

const ROWS: Record<PlaceKind, Row[]> = {
  airport: [
    ['Terminal 1 Departures', 'Selwick Bay Airport (SWY), upper level', 'Airport', 1020, 160],
    ['Terminal 1 Arrivals', 'Selwick Bay Airport (SWY), lower level', 'Airport', 1020, 180],
    ['Terminal 2 Departures', 'Selwick Bay Airport (SWY), upper level', 'Airport', 1080, 160],
    ['Terminal 2 Arrivals', 'Selwick Bay Airport (SWY), lower level', 'Airport', 1080, 180],
    ['Terminal 3 Departures', 'Selwick Bay Airport (SWY), upper level', 'Airport', 1140, 160],
    ['Terminal 3 Arrivals', 'Selwick Bay Airport (SWY), lower level', 'Airport', 1140, 180],
    ['Airport Rental Car Center', '90 Hangar Rd', 'Car rental', 980, 200],
  ],
  station: [
    ['Union Station, Main Entrance', '1 Concourse Sq', 'Train station', 720, 320],
    ['Union Station, Bus Plaza', '40 Signal St', 'Bus station', 740, 360],
    ['Selwick Ferry Terminal', '2 Packet Quay', 'Ferry terminal', 1120, 440],
    ['Northgate Park & Ride', '1800 Northgate Ave', 'Light rail stop', 620, 80],
  ],
  hotel: [
    ['The Larkmoor Hotel Downtown', '215 Assembly St', 'Hotel', 780, 280],
    ['The Larkmoor Hotel Harborside', '18 Packet Quay', 'Hotel', 1080, 480],
    ['The Larkmoor Hotel Airport', '12 Hangar Rd', 'Hotel', 1060, 220],
    ['Hotel Verrane', '77 Linden Row', 'Hotel', 660, 400],
    ['Verrane Suites', '640 College Ave', 'Hotel', 560, 200],
    ['Tidewrack Inn', '5 Saltmarsh Ln', 'Hotel', 1000, 560],
  ],
  office: [
    ['Corvane Systems, Tower A', '400 Exchange St', 'Office', 820, 240],
    ['Corvane Systems, Tower B', '420 Exchange St', 'Office', 840, 220],
    ['Corvane Systems Research Campus', '3 Foundry Way', 'Office', 980, 300],
    ['Pellam & Orsk LLP', '88 Assembly St', 'Law office', 700, 240],
    ['Brindlecote Analytics', '510 Foundry Way', 'Office', 1040, 340],
    ['Halvard Freight', '29 Drydock Rd', 'Office', 1100, 380],
    ['Quillon Biolabs', '1200 College Ave', 'Laboratory', 520, 140],
  ],
  restaurant: [
    ['Golden Galangal', '133 Canal St', 'Thai restaurant', 840, 420],
    ['Baan Mali Kitchen', '902 Northgate Ave', 'Thai restaurant', 680, 140],
    ['Osteria Fiorvento', '61 Linden Row', 'Italian restaurant', 640, 360],
    ['Nonna Ilde', '347 Drydock Rd', 'Italian restaurant', 980, 420],
    ['The Brass Winkle', '9 Packet Quay', 'Seafood restaurant', 1060, 520],
    ['Slackwater Oyster Room', '270 Canal St', 'Seafood restaurant', 820, 520],
    ['Ember & Oat', '52 Exchange St', 'Coffee shop', 760, 200],
    ['Ember & Oat', '715 College Ave', 'Coffee shop', 540, 240],
    ['Ember & Oat', '36 Saltmarsh Ln', 'Coffee shop', 960, 520],
  ],
  venue: [
    ['Cragline Climbing', '118 Foundry Way', 'Gym', 960, 260],
    ['Cragline Climbing', '811 Northgate Ave', 'Gym', 720, 100],
    ['Selwick Public Library', '300 Assembly St', 'Library', 800, 340],
    ['Selwick Public Library', '64 Drydock Rd', 'Library', 1020, 400],
    ['Thornquist Market', '450 Canal St', 'Grocery store', 780, 460],
    ['Thornquist Market', '1010 College Ave', 'Grocery store', 500, 180],
    ['Selwick Convention Center', '1 Exposition Pl', 'Convention center', 860, 360],
    ['Aldous Park Botanic Garden', '2 Glasshouse Walk', 'Garden', 600, 300],
    ['St. Orrin Medical Center', '950 Linden Row', 'Hospital', 520, 380],
    ['Lanternhouse Theater', '24 Assembly St', 'Theater', 680, 280],
    ['Saltmarsh Field', '700 Saltmarsh Ln', 'Stadium', 960, 580],
    ['Museum of the Estuary', '41 Packet Quay', 'Museum', 1060, 440],
  ],
  address: [
    ['48 Juniper Street', 'Westmere', 'Address', 540, 520],
    ['48 Juniper Court', 'Old Town', 'Address', 720, 560],
    ['1126 Wren Avenue', 'Westmere', 'Address', 580, 480],
    ['1162 Wren Avenue', 'Westmere', 'Address', 580, 560],
    ['The Millrace Apartments', '73 Weir St', 'Apartments', 660, 540],
    ['Millrace Lofts', '205 Weir St', 'Apartments', 700, 480],
  ],
};

export function cityPlaces(): Place[] {
  return (Object.keys(ROWS) as PlaceKind[]).flatMap((kind) =>
    ROWS[kind].map(([name, address, category, x, y]) => {
      return { id: slugOf(kind === 'airport' ? name : `${name} ${address}`), name, address, kind, category, x, y };
    }),
  );
}
