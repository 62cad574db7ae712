import type { Item, Product } from '../../../sites/billing/model.ts';
import { totalOf } from '../../../sites/billing/ui/money.ts';
import { counted } from '../../../sites/kit/index.ts';
import { type Accounts, itemOf, MONTHLY } from '../ledger/accounts.ts';

export interface Usage {
  sites: number;
  managers: number;
  payroll: boolean;
}

export const costOf = (lines: Item[]): number => totalOf({ lines }, 'USD');

/** The old products and the new, and what a customer's use comes to under each. */
export class PriceList {
  readonly plans: (Usage & { product: Product })[];
  readonly site: Product;
  readonly seat: Product;
  readonly payroll: Product;
  readonly oldSeat: Product;
  /** The price of the payroll export as it was entered, with its digits swapped. */
  readonly mistyped: number;
  readonly #accounts: Accounts;

  constructor(accounts: Accounts) {
    const { random } = accounts.office;
    this.#accounts = accounts;
    const plan = (name: string, dollars: number, sites: number, managers: number, payroll = false) => {
      const holds = `${counted(sites, 'site')} and ${counted(managers, 'manager')}${payroll ? ', with payroll export' : ''}.`;
      return { sites, managers, payroll, product: this.add(name, holds, dollars) };
    };
    this.plans = [
      plan('Solo plan', random.int(41, 44), 1, 1),
      plan('Crew plan', random.int(116, 121), 3, 3),
      plan('Fleet plan', random.int(262, 268), 8, 6, true),
    ];
    this.site = this.add('Further site', 'One more site, on any plan.', random.int(26, 28));
    this.seat = this.add('Further manager', 'One more manager, on any plan.', random.int(15, 17));
    const dollars = random.pick([54, 56, 65]);
    this.payroll = this.add('Payroll export', 'For all sites, on a plan that lacks it.', dollars);
    this.mistyped = ((dollars % 10) * 10 + Math.floor(dollars / 10)) * 100;
    this.oldSeat = accounts.product('Extra manager seat');
  }

  add(name: string, description: string, dollars: number, daysAgo = 4): Product {
    const { state, office, newId } = this.#accounts;
    const price = { cents: dollars * 100, currency: 'USD', interval: { ...MONTHLY } };
    const product = { id: newId('prod'), name, description, ...price, day: office.daysAgo(daysAgo), isArchived: false };
    state.products.push(product);
    return product;
  }

  old({ sites, managers, payroll }: Usage, seat = this.oldSeat): Item[] {
    const plan = payroll || sites > 5 ? 'Rota Business' : sites > 1 ? 'Rota Team' : 'Rota Starter';
    return [itemOf(this.#accounts.product(plan)), itemOf(seat, managers - 1)].filter(({ quantity }) => quantity > 0);
  }

  /** What covers this use on each of the new plans, the cheapest first. */
  offers({ sites, managers, payroll }: Usage, seat = this.seat): Item[][] {
    return this.plans
      .map((plan) =>
        [
          itemOf(plan.product),
          itemOf(seat, managers - plan.managers),
          itemOf(this.site, sites - plan.sites),
          itemOf(this.payroll, payroll && !plan.payroll ? 1 : 0),
        ].filter(({ quantity }) => quantity > 0),
      )
      .sort((a, b) => costOf(a) - costOf(b));
  }
}
