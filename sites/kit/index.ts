export { addDays, daysBetween, formatDay, formatTime, instantAt, monthStart, wallClockAt } from './common/dates.ts';
export { formatCents } from './common/money.ts';
export { matchesWords, type Paged, pageOf } from './lists.ts';
export { type Person, people } from './people.ts';
export { Random, required } from './random.ts';
export { found, refuse } from './refusals.ts';
export { type DeliveredLetter, defineSite, type Markup, type SeedContext, type World } from './site.ts';
export { validate } from './validate.ts';
