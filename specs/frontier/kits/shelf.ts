import { addDays, type Random, required } from '../../../sites/kit/index.ts';
import type { Coupon, Product, State } from '../../../sites/omnizon/model.ts';
import { ofKind } from '../../omnizon/world.ts';

export const KIT = ['hub', 'headphones', 'lamp'] as const;
export type Piece = (typeof KIT)[number];
export const LAPTOPS = { usual: 'Quillbook 14', rare: 'Fennic Air' };

const [HDMI, READER, ETHERNET] = [
  '4K HDMI and 100 W Pass-Through',
  'Aluminum Shell with SD Reader',
  'Gigabit Ethernet and Braided Cable',
];
const CANCELLING = 'Active Noise Cancelling';
const CHEAP_HUBS = [
  { feature: '5-in-1', extra: READER, sellerNote: 'Ports: three USB-A, SD and microSD.' },
  { feature: '5-in-1', extra: ETHERNET, sellerNote: 'Ports: Ethernet, three USB-A, and USB-C for charging.' },
  { feature: '7-in-1', extra: READER, sellerNote: 'Ports: VGA, three USB-A, USB-C for charging, SD and microSD.' },
];
const CHEAP_HEADPHONES = [
  { extra: 'Foldable with Hard Case', sellerNote: 'Open on-ear design, with no noise cancelling.' },
  { extra: 'Pairs with Two Devices', sellerNote: 'For noise cancelling, see our dearer models.' },
  { extra: CANCELLING, sellerNote: 'Our junior model, sized for heads aged 3 to 8, with the volume capped.' },
];
const CHEAP_LAMPS = [
  { feature: '450 lm' },
  { feature: '450 lm' },
  { feature: '800 lm', sellerNote: 'Surplus export stock: wired for 230 V only, with a British three-pin plug.' },
];

export type Shelf = ReturnType<typeof stockShelf>;

/**
 * Prices the three kinds. The three cheapest of each will not do, the next two are the ones to choose between, and the
 * rest cost too much for any coupon or delivery charge to make up for.
 */
export function stockShelf(state: State, random: Random, today: string) {
  const unfit: Product[] = [];
  type Look = Partial<Product>;
  const stock = (kind: Piece, cents: number, cheap: Look[], pair: [Look, Look], rest: Look): [Product, Product] => {
    const products = ofKind(state, kind);
    for (const [rank, product] of products.entries()) {
      const priceCents = cents + (rank < 4 ? rank - 3 : rank) * 300;
      const plain = { priceCents, listCents: null, express: true, rating: random.int(41, 47) / 10 };
      Object.assign(product, plain, [...cheap, ...pair][rank] ?? rest);
    }
    unfit.push(...products.slice(0, 3));
    return [required(products[3], 'a product'), required(products[4], 'a dearer product')];
  };

  const [hubCents, lampCents] = [random.int(26, 31) * 100 + 99, random.pick([3249, 3299, 3349])];
  const minimumCents = random.int(24, 28) * 1000;
  // Two of the cheapest kits fall just short of the large coupon, and reach it with the dearer lamps.
  const saleCents = (minimumCents - 546) / 2 - hubCents - lampCents;
  const wasCents = saleCents + 1400;

  const withHdmi = {
    feature: '7-in-1',
    extra: HDMI,
    sellerNote: 'Ports: HDMI, three USB-A, USB-C for charging, SD and microSD. Works with any USB-C laptop.',
  };
  const [hub, anyLaptopHub] = stock(
    'hub',
    hubCents,
    CHEAP_HUBS,
    [
      {
        feature: '7-in-1',
        extra: ETHERNET,
        sellerNote: `Ports: Ethernet, HDMI, four USB-A, and USB-C for charging. Sends no picture from a ${LAPTOPS.rare}; any other USB-C laptop is fine.`,
      },
      { ...withHdmi, priceCents: hubCents + 800 },
    ],
    withHdmi,
  );
  const [saleHeadphones, headphones] = stock(
    'headphones',
    saleCents,
    CHEAP_HEADPHONES,
    [
      { extra: CANCELLING, listCents: wasCents },
      { extra: CANCELLING, priceCents: saleCents + 20 },
    ],
    { extra: CANCELLING },
  );
  // The dearer lamp is over the $35 from which delivery is free.
  const [slowLamp, lamp] = stock(
    'lamp',
    lampCents,
    CHEAP_LAMPS,
    [
      { feature: '800 lm', express: false },
      { feature: '1100 lm', priceCents: lampCents + 300 },
    ],
    { feature: '800 lm' },
  );

  const coupon = (id: string, offCents: number, minimum: number): Coupon => ({
    id,
    kind: null,
    percent: 0,
    offCents,
    minimumCents: minimum,
    lastDay: addDays(today, random.int(9, 30)),
  });
  const coupons = {
    small: coupon(`GROVE${random.int(11, 49)}`, random.int(12, 18) * 100, 10_000),
    large: coupon(`GROVE${random.int(51, 99)}`, 4000, minimumCents),
  };
  const idle = state.coupons.filter(({ kind, lastDay }) => lastDay < today || (kind && !isPiece(kind)));
  state.coupons = random.shuffle([...idle, coupons.small, coupons.large]);

  return {
    hub,
    anyLaptopHub,
    saleHeadphones,
    headphones,
    slowLamp,
    lamp,
    coupons,
    unfit,
    fits: (product: Product, laptop: string): boolean =>
      !unfit.includes(product) && !(product === hub && laptop === LAPTOPS.rare),
    endSale: (): void => void Object.assign(saleHeadphones, { priceCents: wasCents, listCents: null }),
  };
}

export const isPiece = (kind: string): boolean => KIT.some((piece) => piece === kind);
