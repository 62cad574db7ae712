export const CITIES = [
  {
    name: 'Portland, OR',
    typicalDollars: 590_000,
    taxRate: 0.0104,
    areaCode: 503,
    neighborhoods: ['Fernhollow', 'Cedar Bluff', 'Millrace', 'Larch Park'],
  },
  {
    name: 'Sacramento, CA',
    typicalDollars: 545_000,
    taxRate: 0.0112,
    areaCode: 916,
    neighborhoods: ['Almond Flats', 'Levee Gardens', 'Poppy Hill', 'Old Cannery'],
  },
  {
    name: 'Columbus, OH',
    typicalDollars: 335_000,
    taxRate: 0.0158,
    areaCode: 614,
    neighborhoods: ['Brickyard', 'Tanager Woods', 'Carriage Row', 'Locks End'],
  },
  {
    name: 'Portland, ME',
    typicalDollars: 565_000,
    taxRate: 0.0131,
    areaCode: 207,
    neighborhoods: ['Ropewalk', 'Gull Point', 'Spruce Ledge', 'Chandler Green'],
  },
  {
    name: 'San Antonio, TX',
    typicalDollars: 315_000,
    taxRate: 0.0186,
    areaCode: 210,
    neighborhoods: ['Pecan Bend', 'Limestone Rise', 'Las Acequias', 'Mesquite Commons'],
  },
  {
    name: 'Columbia, SC',
    typicalDollars: 285_000,
    taxRate: 0.0062,
    areaCode: 803,
    neighborhoods: ['Camellia Park', 'Heron Shoals', 'Spindle Village', 'Longleaf'],
  },
];

export const STATE_NAMES: Record<string, string> = {
  CA: 'California',
  ME: 'Maine',
  OH: 'Ohio',
  OR: 'Oregon',
  SC: 'South Carolina',
  TX: 'Texas',
};

export const STREETS = `Alder Bellwether Clover Dunmore Elmhurst Foxglove Garnet Hawthorn Ivywood Juniper Kestrel Linden
  Marigold Nettle Orchard Plover Quarry Rosemary Sycamore Thistle Umber Vesper Wren Yarrow`.split(/\s+/);

export const SUFFIXES = ['Street', 'Court', 'Avenue', 'Lane', 'Drive', 'Terrace'];

export const BROKERAGES = ['Lintel & Gable', 'Porchmoss Realty', 'Keystone Wren Homes', 'Dormer Lane Properties'];
