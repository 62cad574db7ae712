import type { User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';

interface Site {
  url(path: string): string;
}

/** The shop and the food service have their orders at the same path. Resolves with the page's text. */
export async function openOrder(user: User, site: Site, { id }: { id: string }): Promise<string> {
  await user.navigate(site.url(`orders/${id}`));
  return user.getByRole('main').text();
}

export async function cancelShopOrder(user: User, shop: Site, order: { id: string }): Promise<void> {
  await openOrder(user, shop, order);
  await user.click(button(user, 'Cancel order'));
  await user.dialog({ accept: true });
}
