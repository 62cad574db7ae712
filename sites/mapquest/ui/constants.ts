export const MODES = ['drive', 'transit', 'walk', 'bike'] as const;
export const LISTS = ['Favorites', 'Want to go', 'Work trips'] as const;

/** In the order of the chip bar. A glyph is a stroked path on a 24-unit square, for SVG and canvas alike. */
export const CATEGORIES = {
  restaurants: {
    label: 'Restaurants',
    kind: 'Restaurant',
    colour: '#e0662b',
    glyph: 'M5 3v6a3 3 0 0 0 6 0V3M8 3v18M18 21V3c-3 2-3 8-3 10h3',
  },
  hotels: {
    label: 'Hotels',
    kind: 'Hotel',
    colour: '#c2418c',
    glyph: 'M3 5v14M3 15h18M21 19v-7a3 3 0 0 0-3-3h-7v6M7 11h.01',
  },
  coffee: {
    label: 'Coffee',
    kind: 'Coffee shop',
    colour: '#96602f',
    glyph: 'M4 9h12v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM16 10h2a3 3 0 0 1 0 6h-2M8 3v2M12 3v2',
  },
  attractions: {
    label: 'Attractions',
    kind: 'Attraction',
    colour: '#12897c',
    glyph: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  },
  groceries: {
    label: 'Groceries',
    kind: 'Grocery store',
    colour: '#4c9131',
    glyph: 'M3 4h3l2 11h10l2-8H7M9 20h.01M17 20h.01',
  },
  bars: { label: 'Bars', kind: 'Bar', colour: '#8347c4', glyph: 'M4 4h16l-8 9zM12 13v7M8 20h8' },
  pharmacies: { label: 'Pharmacies', kind: 'Pharmacy', colour: '#d23f4c', glyph: 'M9 4h6v5h5v6h-5v5H9v-5H4V9h5z' },
  banks: { label: 'Banks', kind: 'Bank', colour: '#56657d', glyph: 'M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M4 20h16' },
  parking: { label: 'Parking', kind: 'Parking', colour: '#2469d1', glyph: 'M8 20V4h5a5 5 0 0 1 0 10H8' },
  gas: {
    label: 'Gas',
    kind: 'Gas station',
    colour: '#a87a08',
    glyph: 'M5 20V4h9v16M3 20h13M5 10h9M14 13h2v3a2 2 0 0 0 4 0V9l-3-3',
  },
};

export const CATEGORY_IDS = Object.keys(CATEGORIES) as (keyof typeof CATEGORIES)[];
