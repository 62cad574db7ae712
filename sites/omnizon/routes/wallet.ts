import type { Hono } from 'hono';
import { CardFields, found, hasExpired, readCard, refuse, validate } from '../../kit/index.ts';
import { describeCoupon, isUsed } from '../coupons.ts';
import type { Card, Shop } from '../model.ts';
import { GiftCode } from '../requests.ts';
import type { CouponView, WalletView } from '../views.ts';
import { balanceEntries, balanceOf } from '../wallet.ts';

export function walletRoutes(app: Hono, { state, record, newId, today }: Shop): void {
  const cardWith = (id: string): Card => found(state.cards, id, 'This card has been removed.');

  app.get('/api/wallet', (c) => {
    record('wallet_viewed', {});
    return c.json<WalletView>({
      cards: state.cards,
      defaultId: state.account.defaultCardId,
      balanceCents: balanceOf(state),
      entries: balanceEntries(state),
    });
  });

  app.post('/api/cards', validate('json', CardFields), (c) => {
    const fields = c.req.valid('json');
    const { brand, last4, expiry: expires } = readCard(fields, today);
    const label = `${brand} ending in ${last4}`;
    if (state.cards.some((card) => card.label === label)) refuse('That card is already in your wallet.', 409);
    const id = newId('card');
    state.cards.push({ id, label, expires });
    record('card_added', { id, securityCode: fields.securityCode, zip: fields.zip });
    return c.json({ id });
  });

  app.post('/api/cards/:id/default', (c) => {
    const { id, expires } = cardWith(c.req.param('id'));
    if (hasExpired(expires, today)) refuse('That card has expired, so it cannot be your default.', 409);
    state.account.defaultCardId = id;
    record('default_card_set', { id });
    return c.json({ id });
  });

  app.delete('/api/cards/:id', (c) => {
    const { id, label } = cardWith(c.req.param('id'));
    if (id === state.account.defaultCardId) refuse('Make another card your default first.', 409);
    if (state.orders.some(({ card, status }) => card === label && status === 'Preparing')) {
      refuse('This card pays for an order that has not shipped, so it cannot be removed yet.', 409);
    }
    state.cards = state.cards.filter((card) => card.id !== id);
    record('card_removed', { id });
    return c.json({ id });
  });

  app.post('/api/gift-cards', validate('json', GiftCode), (c) => {
    const bare = (code: string): string => code.replace(/[\s-]/g, '').toUpperCase();
    const card = state.giftCards.find(({ id }) => bare(id) === bare(c.req.valid('json').code));
    if (!card) refuse('That is not a Parcelwood gift card code. Check it for a typo.');
    record('gift_card_tried', { id: card.id });
    if (card.redeemedOn) refuse('That gift card has already been redeemed.', 409);
    card.redeemedOn = today;
    record('gift_card_redeemed', { id: card.id });
    return c.json({ cents: card.cents });
  });

  app.get('/api/coupons', (c) => {
    record('coupons_viewed', {});
    const live = state.coupons.filter(({ lastDay }) => lastDay >= today);
    return c.json<CouponView[]>(
      live.map((one) => ({ code: one.id, ...describeCoupon(one), isUsed: isUsed(state, one) })),
    );
  });
}
