import { type Random, required } from '../kit/index.ts';
import type { KindId, Product, Variant } from './model.ts';

export interface Kind {
  name: string;
  plural: string;
  department: string;
  brands: string[];
  dollars: [min: number, max: number];
  featureName: string;
  features: string[];
  extras: string[];
  sizes?: { name: string; extraCents: number }[];
  about: string[];
}

const ELECTRONICS = ['Voltane', 'Kestrix', 'Ombrel', 'Nuvique', 'Tessik'];
const AUDIO = ['Sonnavel', 'Kestrix', 'Halvoro', 'Ombrel', 'Brontide'];
const HOME = ['Hearthwick', 'Ambleford', 'Norrvik', 'Pellory', 'Casavell'];
const OUTDOORS = ['Tarnfell', 'Cairnlow', 'Wrenmoor', 'Skarvik', 'Fernhaul'];

export const KINDS: Record<KindId, Kind> = {
  hub: {
    name: 'USB-C Hub',
    plural: 'USB-C Hubs',
    department: 'Electronics',
    brands: ELECTRONICS,
    dollars: [17, 79],
    featureName: 'Ports',
    features: ['5-in-1', '7-in-1', '10-in-1'],
    extras: ['4K HDMI and 100 W Pass-Through', 'Aluminum Shell with SD Reader', 'Gigabit Ethernet and Braided Cable'],
    about: ['Works without drivers on laptops and tablets.', 'Moves files at up to 5 Gbps.', 'Has a 7-inch cable.'],
  },
  kettle: {
    name: 'Electric Kettle',
    plural: 'Electric Kettles',
    department: 'Home & Kitchen',
    brands: HOME,
    dollars: [22, 96],
    featureName: 'Capacity',
    features: ['1.0 L', '1.5 L', '1.7 L'],
    extras: ['Cool-Touch Double Wall', 'Five Temperature Presets', 'Keeps Warm for 30 Minutes'],
    about: ['Switches off when it boils or runs dry.', 'Lifts off a swivel base.', 'The scale filter rinses clean.'],
  },
  lamp: {
    name: 'Desk Lamp',
    plural: 'Desk Lamps',
    department: 'Home & Kitchen',
    brands: HOME,
    dollars: [19, 88],
    featureName: 'Brightness',
    features: ['450 lm', '800 lm', '1100 lm'],
    extras: ['Stepless Dimmer', 'Warm to Daylight LED', 'Weighted Base and Sleep Timer'],
    about: ['Gives an even light with no flicker.', 'Remembers its last setting.', 'Comes with a 6-foot cord.'],
  },
  headphones: {
    name: 'Wireless Headphones',
    plural: 'Wireless Headphones',
    department: 'Electronics',
    brands: AUDIO,
    dollars: [34, 189],
    featureName: 'Battery life',
    features: ['30-Hour', '45-Hour', '60-Hour'],
    extras: ['Active Noise Cancelling', 'Foldable with Hard Case', 'Pairs with Two Devices'],
    about: ['Ten minutes of charge plays for four hours.', 'The ear pads can be replaced.', 'Has two microphones.'],
  },
  speaker: {
    name: 'Portable Speaker',
    plural: 'Portable Speakers',
    department: 'Electronics',
    brands: AUDIO,
    dollars: [24, 129],
    featureName: 'Output',
    features: ['10 W', '20 W', '40 W'],
    extras: ['Waterproof to 3 Feet', 'Stereo Pairing', 'Deep Bass and Carry Loop'],
    about: ['Plays for 14 hours at half volume.', 'Stays connected up to 100 feet away.', 'Takes calls hands-free.'],
  },
  backpack: {
    name: 'Travel Backpack',
    plural: 'Travel Backpacks',
    department: 'Outdoors',
    brands: OUTDOORS,
    dollars: [32, 139],
    featureName: 'Volume',
    features: ['22 L', '30 L', '40 L'],
    extras: ['Padded Laptop Sleeve', 'Recycled Ripstop with Rain Cover', 'Opens Flat for Packing'],
    about: ['Has a ventilated back and a chest strap.', 'Slides over a suitcase handle.', 'The zippers can be locked.'],
  },
  bottle: {
    name: 'Water Bottle',
    plural: 'Water Bottles',
    department: 'Outdoors',
    brands: OUTDOORS,
    dollars: [12, 44],
    featureName: 'Lid',
    features: ['Screw Cap', 'Straw Lid', 'Flip Lid'],
    extras: ['Vacuum Insulated Steel', 'Dishwasher Safe', 'Powder-Coated Grip'],
    sizes: [
      { name: '18 oz', extraCents: 0 },
      { name: '24 oz', extraCents: 300 },
      { name: '32 oz', extraCents: 600 },
    ],
    about: ['Keeps drinks cold for 24 hours.', 'The mouth is wide enough for ice.', 'Spare seals are included.'],
  },
  hoodie: {
    name: 'Pullover Hoodie',
    plural: 'Pullover Hoodies',
    department: 'Clothing',
    brands: ['Loomhaven', 'Wrenmoor', 'Dunmarrow', 'Selvane', 'Tarnfell'],
    dollars: [26, 84],
    featureName: 'Fabric',
    features: ['Organic Cotton', 'Brushed Fleece', 'Merino Blend'],
    extras: ['Relaxed Unisex Fit', 'Heavyweight with Lined Hood', 'Garment Dyed'],
    sizes: [
      { name: 'S', extraCents: 0 },
      { name: 'M', extraCents: 0 },
      { name: 'L', extraCents: 0 },
      { name: 'XL', extraCents: 200 },
    ],
    about: ['Pre-shrunk; wash cold and dry low.', 'Has ribbed cuffs and a pouch pocket.', 'The seams lie flat.'],
  },
};

export const KIND_IDS = Object.keys(KINDS) as KindId[];

export const COLORS: Record<string, string> = {
  Graphite: '#454b52',
  Navy: '#27447a',
  Sage: '#86a585',
  Clay: '#c4694a',
  Sand: '#d5bf98',
  Plum: '#74456f',
  Teal: '#27868c',
  Silver: '#aeb6bd',
};

const LINES = 'Arc Brook Cove Drift Ember Fjord Glen Haven Isle Juno Knoll Lark Mesa Nova Onyx Pike'.split(' ');

export const titleOf = ({ name, feature, extra }: Product): string => `${name}, ${feature}, ${extra}`;

export const sizesOf = ({ kind }: Product): string[] => KINDS[kind].sizes?.map(({ name }) => name) ?? [];

export const firstVariant = (product: Product): Variant => ({
  color: required(product.colors[0], 'a color'),
  size: sizesOf(product)[0] ?? '',
});

export const priceOf = (product: Product, size: string): number =>
  product.priceCents + (KINDS[product.kind].sizes?.find(({ name }) => name === size)?.extraCents ?? 0);

export const isSoldOut = ({ soldOut }: Product, { color, size }: Variant): boolean =>
  soldOut.some((variant) => variant.color === color && variant.size === size);

export const describeVariant = ({ color, size }: Variant): string => [color, size].filter(Boolean).join(', ');

/** Each model has a plain and a Pro edition, whose names differ by that one word. */
export function siblingOf(products: Product[], { name }: Product): Product {
  const plain = (text: string): string => text.replace(' Pro ', ' ');
  return required(
    products.find((other) => other.name !== name && plain(other.name) === plain(name)),
    'another edition',
  );
}

export function seedProducts(random: Random): Product[] {
  let serial = 40_000;
  const nextId = (): string => {
    serial += random.int(11, 290);
    return `PW${serial}`;
  };
  return KIND_IDS.flatMap((kind) => productsOfKind(random, kind, nextId));
}

function productsOfKind(random: Random, kind: KindId, nextId: () => string): Product[] {
  const { name, brands, dollars, features, extras, sizes } = KINDS[kind];
  const models = random.sample(LINES, 10).map((line, index) => ({ line, brand: brands[index % brands.length] ?? '' }));
  // From cheap to dear, so that a Pro edition costs more than its plain one.
  const editions = models
    .flatMap((model) => {
      const cost = random.float();
      return [
        { ...model, cost },
        { ...model, line: `${model.line} Pro`, cost: cost + 0.1 + random.float() / 3 },
      ];
    })
    .sort((a, b) => a.cost - b.cost);
  const prices = random
    .sample(
      Array.from({ length: dollars[1] - dollars[0] }, (_, step) => (dollars[0] + step) * 100),
      editions.length,
    )
    .sort((a, b) => a - b);
  const featureOrder = random.shuffle(features);

  const products = editions.map(({ brand, line }, rank): Product => {
    const priceCents = (prices[rank] ?? 0) + random.pick([99, 49, 95, 79]);
    const colors = random.sample(Object.keys(COLORS), sizes ? 4 : random.int(2, 3));
    // Among those with one feature, the cheapest is poorly rated, the next ships slowly, and the third is sound.
    const tier = Math.floor(rank / features.length);
    return {
      id: nextId(),
      kind,
      brand,
      name: `${brand} ${line} ${name}`,
      feature: featureOrder[rank % features.length] ?? '',
      extra: random.pick(extras),
      priceCents,
      listCents: random.chance(0.35) ? priceCents + random.int(4, 18) * 100 : null,
      rating: (tier === 0 ? random.int(34, 39) : random.int(tier <= 2 ? 41 : 37, 48)) / 10,
      ratingCount: random.int(400, 9000),
      express: tier !== 1 && (tier <= 2 || random.chance(0.6)),
      bid: 0,
      colors,
      soldOut: sizes ? [{ color: random.pick(colors.slice(1)), size: random.pick(sizes.slice(1)).name }] : [],
      shape: random.int(0, 2),
    };
  });

  // Sellers advertise what few have bought, so a sponsored result never also leads the organic ones.
  for (const [place, product] of random.sample(products, 2).entries()) {
    Object.assign(product, { bid: random.int(20, 99) + place * 100, ratingCount: random.int(40, 390) });
  }
  return products;
}
