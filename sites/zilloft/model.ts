import { z } from 'zod';

export const HOME_TYPES = ['House', 'Townhouse', 'Condo'] as const;
export const FEATURES = ['Garage', 'Fireplace', 'Fenced yard', 'Pool', 'Central air', 'Solar panels'] as const;
export type HomeType = (typeof HOME_TYPES)[number];
export type Feature = (typeof FEATURES)[number];
export type Room = 'Front' | 'Living room' | 'Kitchen' | 'Bedroom' | 'Bathroom';

export interface School {
  name: string;
  level: 'Elementary' | 'Middle' | 'High';
  /** Out of 10. */
  rating: number;
}

export interface City {
  id: string;
  /** With its state: "Portland, OR". */
  name: string;
  /** The yearly property tax, as a share of the price. */
  taxRate: number;
  /** North-west, north-east, south-west, south-east. */
  neighborhoods: { name: string; schools: School[] }[];
}

export interface Agent {
  id: string;
  name: string;
  brokerage: string;
  phone: string;
}

export interface PriceEvent {
  day: string;
  event: 'Listed for sale' | 'Price change' | 'Sold' | 'Pending sale';
  priceCents: number;
}

export interface Home {
  id: string;
  cityId: string;
  street: string;
  neighborhood: string;
  /** On the city's map, from 0 to 100; y grows southward. */
  x: number;
  y: number;
  type: HomeType;
  isPending: boolean;
  priceCents: number;
  /** A month. */
  hoaCents: number;
  beds: number;
  baths: number;
  sqft: number;
  yearBuilt: number;
  features: Feature[];
  listedOn: string;
  /** Newest first. */
  history: PriceEvent[];
  agentId: string;
  /** Decides its pictures, its description and its showing times. */
  look: number;
  /** What its front shows, and the paragraphs about it, in place of those that `look` gives. */
  floors?: 1 | 2;
  description?: string[];
}

export interface Tour extends TourRequest {
  id: string;
  code: string;
  isCancelled: boolean;
}

export interface Message extends MessageRequest {
  id: string;
  sentOn: string;
  reply?: string;
}

export interface State {
  cities: City[];
  agents: Agent[];
  homes: Home[];
  /** By the home's id. */
  saved: { id: string }[];
  tours: Tour[];
  messages: Message[];
  recentlyViewed: string[];
}

export interface Events {
  places_suggested: { query: string };
  homes_searched: Search & { homeIds: string[] };
  pin_opened: { homeId: string };
  home_viewed: { homeId: string };
  payment_estimated: Loan & { homeId: string; totalCents: number };
  saved_viewed: { homeIds: string[] };
  home_saved: { homeId: string };
  home_unsaved: { homeId: string };
  tour_times_shown: { homeId: string; day: string };
  tours_viewed: { tourIds: string[] };
  tour_requested: Tour;
  tour_changed: Tour;
  tour_cancelled: Tour;
  messages_viewed: { messageIds: string[] };
  agent_contacted: Message;
}

const amount = z.coerce.number('Enter a number.').min(0, 'Enter a number of 0 or more.').optional();
const commaList = z
  .string()
  .default('')
  .transform((text) => text.split(',').filter(Boolean));

/** Prices and fees are whole dollars here, as in the address bar. */
export const Search = z.object({
  neighborhood: z.string().optional(),
  minPrice: amount,
  maxPrice: amount,
  beds: amount,
  baths: amount,
  maxHoa: amount,
  types: commaList.pipe(z.array(z.enum(HOME_TYPES, 'We do not list that type of home.'))),
  features: commaList.pipe(z.array(z.enum(FEATURES, 'We cannot filter by that feature.'))),
  hidePending: z.stringbool().optional(),
  /** West, north, east, south. */
  area: commaList.transform((edges) => edges.map(Number)).pipe(z.array(z.number('That is not an area of the map.'))),
  sort: z.enum(['newest', 'cheapest', 'dearest', 'largest', 'perSqft'], 'We cannot sort that way.').default('newest'),
  page: z.string().optional(),
});
export type Search = z.infer<typeof Search>;

const within = (min: number, max: number) => z.coerce.number('That is not a view of the map.').min(min).max(max);

/** What the map shows: its middle in the map's own units, its size in CSS pixels, and the homes that stand out. */
export const MapFrame = z.object({
  x: within(0, 100),
  y: within(0, 100),
  zoom: within(1, 4),
  width: within(1, 4000),
  height: within(1, 4000),
  scale: within(1, 2).default(1),
  lit: commaList,
});
export type MapFrame = z.infer<typeof MapFrame>;

export const MapSearch = Search.extend(MapFrame.shape);
export const MapClick = MapSearch.extend({ left: within(0, 4000), top: within(0, 4000) });

const percent = (max: number, message: string) =>
  z
    .string(message)
    .regex(/^\s*(\d+\.?\d*|\.\d+)\s*%?\s*$/, message)
    .transform(Number.parseFloat)
    .pipe(z.number().max(max, message));

export const Loan = z.object({
  down: percent(100, 'Enter a down payment from 0% to 100%.'),
  rate: percent(20, 'Enter an interest rate from 0% to 20%.'),
  years: z.enum(['30', '20', '15', '10'], 'Choose a loan term.').transform(Number),
});
export type Loan = z.infer<typeof Loan>;

export const Day = z.object({ day: z.iso.date('Choose a day.') });

export const TourSlot = Day.extend({
  time: z.string('Choose a time.').min(1, 'Choose a time.'),
  kind: z.enum(['In person', 'Video call'], 'Choose a kind of tour.'),
});
export type TourSlot = z.infer<typeof TourSlot>;

const PHONE_HELP = 'Enter a 10-digit phone number.';
const isPhone = (text: string): boolean => /^1?\d{10}$/.test(text.replace(/[\s().+-]/g, ''));

export const TourRequest = TourSlot.extend({
  homeId: z.string(),
  name: z.string().trim().min(1, 'Enter your name.').max(80, 'That name is too long.'),
  email: z.email('Enter a valid email address.'),
  phone: z.string().trim().refine(isPhone, PHONE_HELP),
  note: z.string().trim().max(500, 'Keep your note to 500 characters.'),
});
export type TourRequest = z.infer<typeof TourRequest>;

export const MessageRequest = z
  .object({
    homeId: z.string(),
    text: z.string().trim().min(1, 'Write a message.').max(1000, 'Keep your message to 1,000 characters.'),
    replyBy: z.enum(['Email', 'Phone call', 'Text message'], 'Choose how the agent should reply.'),
    phone: z.string().trim(),
  })
  .refine(({ replyBy, phone }) => isPhone(phone) || (replyBy === 'Email' && !phone), PHONE_HELP);
export type MessageRequest = z.infer<typeof MessageRequest>;
