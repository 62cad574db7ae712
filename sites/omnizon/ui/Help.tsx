import type { ReactNode } from 'react';
import { useTitle } from '../../kit/ui/routing.tsx';

const TOPICS = {
  Delivery:
    'Standard delivery takes five days. It is free from $35, and $4.99 below that. Express takes two days and costs $7.99, when every item in the order has the Express badge.',
  Cancelling:
    'You can cancel an order until it ships. Find it under Orders. You are not charged for it. Until then you can also send it to another of your addresses, but its items cannot be changed.',
  Returns:
    'Return any item within 30 days of delivery, for a refund, store credit or a replacement. Returns are free. A refund is what you paid for the item, with its tax, and is sent once the item reaches us.',
  'Coupons and gift cards':
    'Enter one coupon at checkout; it comes off before tax. Redeem a gift card in your Wallet, and choose at checkout whether to spend the balance. We do not sell gift cards online.',
  Invoices: 'Each order has an invoice, which you can download as a text file from Orders.',
  'Sold-out items': 'We take no back orders. A color or size that is sold out cannot be bought until it is restocked.',
  'Sponsored results':
    'Sellers pay for the places marked Sponsored. They stay on top whatever brand, price, rating or order you choose.',
};

export function Help(): ReactNode {
  useTitle('Help | Parcelwood');
  return (
    <div className="narrow">
      <h1>Help</h1>
      {Object.entries(TOPICS).map(([name, text]) => (
        <section key={name} className="panel">
          <h2>{name}</h2>
          <p>{text}</p>
        </section>
      ))}
    </div>
  );
}
