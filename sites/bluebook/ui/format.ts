import { formatDay } from '../../kit/common/dates.ts';
import { formatCount } from '../../kit/common/numbers.ts';
import { setup } from '../../kit/ui/setup.ts';

export function pictureUrl(noteId: string, slide = 0): string {
  return `${setup.base}pictures/${noteId}/${slide}`;
}

export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${formatCount(amount)} ${amount === 1 ? one : many}`;
}

export function clipLength(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function shortDay(day: string): string {
  return day === setup.today ? 'Today' : formatDay(day, { month: 'short', day: 'numeric' });
}
