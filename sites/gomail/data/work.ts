export const WORKSHOPS = ['Pricing', 'Accessibility', 'Hiring', 'Roadmap'];

export const ROOMS = ['Alder', 'Juniper', 'Larch', 'Rowan', 'Sycamore', 'Hawthorn', 'Linden', 'Tamarack'];

export const SUPPLIERS = [
  { name: 'Inkwright Print', domain: 'inkwright.example', code: 'IW', service: 'Brochures and stationery' },
  { name: 'Marlpit Couriers', domain: 'marlpit.example', code: 'MC', service: 'Same-day deliveries' },
  { name: 'Fernhollow Catering', domain: 'fernhollow.example', code: 'FH', service: 'Team lunches' },
];

export const TRIPS = ['Denver', 'Toronto', 'Austin'];

/** Category, item, and the least and most dollars. */
export const EXPENSES = [
  ['Transport', 'Return flight', 280, 520],
  ['Meals', 'Airport breakfast', 9, 22],
  ['Transport', 'Taxi to the hotel', 28, 64],
  ['Lodging', 'Hotel for two nights', 310, 480],
  ['Meals', 'Dinner with the client', 96, 210],
  ['Supplies', 'Poster printing', 18, 55],
  ['Meals', 'Lunch at the venue', 14, 32],
  ['Transport', 'Train to the airport', 8, 16],
] as const;

export const CONTRACTS = ['studio lease', 'photography licence', 'consulting agreement'];

export const PRESENTATIONS = ['Board update', 'Partner briefing', 'Launch review'];
