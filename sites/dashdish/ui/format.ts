import { formatDay, formatTime } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import type { Address, Slot } from '../model.ts';

export const dayLabel = (day: string): string => formatDay(day, { weekday: 'short', month: 'short', day: 'numeric' });
export const slotLabel = ({ day, time }: Slot): string => `${dayLabel(day)} at ${formatTime(time)}`;
export const addressLabel = ({ street, unit, zip }: Address): string => [street, unit, zip].filter(Boolean).join(', ');
export const feeLabel = (cents: number): string => (cents ? `${formatCents(cents)} delivery` : 'Free delivery');
