import { formatDay } from '../../kit/common/dates.ts';
import { pageData, setup } from '../../kit/ui/setup.ts';
import type { PageView } from '../view-types.ts';

export const view = pageData<PageView>();

export function hrefOf(page: string, query?: Record<string, string>): string {
  return `${setup.base}${page}${query ? `?${new URLSearchParams(query)}` : ''}`;
}

export function questionHref(question: string): string {
  return hrefOf('questions.html', { question });
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

export function dayLabel(day: string): string {
  return day === setup.today ? 'Today' : formatDay(day);
}
