import { formatDay, formatTime } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import type { Person } from '../../kit/index.ts';
import { pageData, setup } from '../../kit/ui/setup.ts';
import type { TourSlot } from '../model.ts';

export const user = pageData<Person>();
export const dollars = (cents: number): string => formatCents(cents, { whole: true });
export const photo = (homeId: string, index = 0): string => `${setup.base}photos/${homeId}/${index}`;
export const longDay = (day: string): string => formatDay(day, { dateStyle: 'full' });
export const when = ({ day, time }: TourSlot): string => `${longDay(day)} at ${formatTime(time)}`;
