import type { User } from '../../../fixtures/index.ts';
import { link } from '../../../specs/finders.ts';
import { applyFilters, reserveAndPay, search, tourPhotos } from '../../../specs/staybnb/steps.ts';

export const solutions = {
  staybnb_search: async (user: User): Promise<void> => {
    await search(user, 'Tokyo', { checkin: '2026-06-10', checkout: '2026-06-17', adults: 3, children: 1, infants: 1 });
  },

  staybnb_book: async (user: User): Promise<void> => {
    await applyFilters(user, { prices: [50, 150], amenities: ['wifi', 'kitchen'], instantBook: true });
    await user.click(link(user, 'Shibuya Loft with Skyline View'));
    await tourPhotos(user);
    await reserveAndPay(user);
  },
};
