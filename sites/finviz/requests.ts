import { z } from 'zod';
import { fieldsIn } from './fields.ts';
import { optionOf } from './filters.ts';
import { VIEWS } from './ui/constants.ts';

const Filters = z
  .record(z.string(), z.string())
  .refine((chosen) => Object.entries(chosen).every(([id, value]) => optionOf(id, value)), 'There is no such filter.');

export const ScreenRequest = z.object({
  filters: Filters,
  view: z.enum(VIEWS).default('Overview'),
  sort: z.enum(VIEWS.flatMap(fieldsIn)).default('ticker'),
  descending: z.boolean().default(false),
  page: z.int().min(1).default(1),
});

export const ScreenName = z.object({
  name: z.string().trim().min(1, 'Give the screen a name.').max(60, 'Keep the name within 60 characters.'),
});

export const Watch = z.object({ watched: z.boolean() });

const PRICE_HELP = 'Enter a price in dollars and cents, such as 42.50.';

export const NewAlert = z.object({
  ticker: z.string().trim().toUpperCase().min(1, 'Enter a ticker.'),
  direction: z.enum(['above', 'below']),
  price: z
    .string()
    .trim()
    .regex(/^\$?(\d{1,6}|\d{1,3},\d{3})(\.\d{1,2})?$/, PRICE_HELP)
    .transform((text) => Number(text.replace(/[$,]/g, '')))
    .refine((price) => price > 0, PRICE_HELP),
});
