import { addDays, daysBetween, formatCents, formatDay, required } from '../../../sites/kit/index.ts';
import { contactOf, shortDay } from '../ledger/accounts.ts';
import { has, isDearer, type Move, type Subscriber } from './move.ts';
import { costOf } from './price-list.ts';

function keep(subscriber: Subscriber): Subscriber {
  subscriber.wanted = subscriber.old;
  return subscriber;
}

function firstInvoices(move: Move, left: number): Subscriber {
  const promised = move.office.random.int(9, 12);
  const one = move.subscriber({ count: promised - left });
  const shows = `your first ${promised} monthly invoices`;
  const turns = [
    'The trial went well. What worries my partner is signing up, and then finding that it costs more by the spring.',
    `I am glad that it went well, and I will set up your staff list myself.\n\nTell your partner that ${shows} will all be for the same amount.`,
    'Then we are in. I will send the staff list tonight.',
  ];
  move.exchange(one, move.ageOf(one) + 4, 'After the trial', turns, shows);
  return one;
}

function whileSmall(move: Move, over: number): Subscriber {
  const one = move.subscriber({ fits: (quote) => isDearer(quote) && [3, 4, 5].includes(quote.usage.sites) });
  one.closedSites = 1 - over;
  const shows = `no more than ${one.usage.sites - over} sites`;
  const turns = [
    'A salesman from another firm has been round twice. I would sooner not move, but margins are thin.',
    `Then please do not. I have a soft spot for small firms: for as long as you have ${shows} open, your bill stays where it is.`,
    'That will do. I will tell him to save his petrol.',
  ];
  move.exchange(one, move.office.random.int(90, 150), 'Someone has been calling on us', turns, shows);
  return one;
}

function ifPaidBy(move: Move, daysLate: number): Subscriber {
  const one = move.subscriber();
  const invoice = required(one.invoices.at(-4), 'an invoice');
  const deadline = addDays(invoice.due, 12);
  const payment = Object.assign(move.accounts.paymentOf(invoice), { day: addDays(deadline, daysLate) });
  const shows = `paid by ${shortDay(deadline)}`;
  const turns = [
    `I know that ${invoice.id} is overdue. We have had a bad month, and I hear that you may be putting things up as well.`,
    `Let us help each other. If that invoice is ${shows}, I will hold you at today's figure for the next two years. If not, I cannot.`,
    'That is decent of you. Consider it done.',
  ];
  move.exchange(one, daysBetween(invoice.due, move.office.setting.today) - 3, 'A bad month', turns, shows);
  move.seeAccount(one, formatDay(payment.day));
  return one;
}

function neverMore(move: Move, one: Subscriber): Subscriber {
  one.customer.note = `Lost a week of rotas in our outage. To make up for it, ${move.director.firstName} has told them that they will never pay more than ${formatCents(costOf(one.old) + 500)} a month.`;
  move.seeAccount(one, one.customer.note);
  return one;
}

/** Customers who were promised something. Most kinds come as a pair, of which one promise still binds us. */
export const PROMISES = {
  oneInvoiceLeft: (move) => keep(firstInvoices(move, 1)),
  noInvoiceLeft: (move) => firstInvoices(move, 0),
  stillSmall: (move) => keep(whileSmall(move, 0)),
  outgrown: (move) => whileSmall(move, 1),
  paidInTime: (move) => keep(ifPaidBy(move, -1)),
  paidTooLate: (move) => ifPaidBy(move, 3),
  underTheCap: (move) => neverMore(move, move.subscriber({ fits: (quote) => !isDearer(quote) })),
  /** Moved already, and just as the list says. */
  overTheCap(move) {
    const one = move.subscriber({
      fits: ({ old, cheapest }) => costOf(cheapest) > costOf(old) + 500 && !has(cheapest, move.list.payroll),
    });
    one.subscription.lines = one.cheapest;
    return keep(neverMore(move, one));
  },
  cheapSeats(move) {
    const { list, office } = move;
    const seat = { ...list.oldSeat, cents: office.random.int(6, 8) * 100 };
    // At this price for a seat, another plan is the cheapest.
    const one = move.subscriber({
      seat,
      fits: ({ usage, cheapest }) =>
        has(cheapest, seat) && cheapest[0]?.productId !== list.offers(usage)[0]?.[0]?.productId,
    });
    const shows = `${formatCents(seat.cents)} each for good`;
    const turns = [
      'We have a lot of part-time managers, so it is the seats that put me off.',
      `I cannot do anything about the plan, now or later. But whatever extra managers you pay for, you can have them at ${shows}.`,
      'Done. Where do I sign?',
    ];
    move.exchange(one, move.ageOf(one) + 4, 'Part-time managers', turns, shows);
    return one;
  },
  sameOwner(move) {
    const first = keep(move.subscriber({ count: 10 }));
    const { contact, name } = first.customer;
    const customer = move.accounts.customer({ contact, note: `Has the same owner as ${name}.` });
    customer.email = customer.email.replace(/^[^@]+/, contactOf(customer).firstName.toLowerCase());
    const second = keep(move.subscriber({ customer, count: 6 }));
    const shows = 'any other business that you own';
    const turns = [
      'You may quote me on your website, and the photographer can come on Tuesday. Is there anything in it for us?',
      `There is: the present price list is yours for the next three years, here and at ${shows} in that time.`,
      'Tuesday it is. Ask them to come after the lunch rush.',
    ];
    move.exchange(first, 215, 'The photographer', turns, shows);
    move.seeAccount(second, customer.note);
    return second;
  },
  offerDeclined(move) {
    const one = move.subscriber();
    const offer = [
      'You mentioned a talk at your customer day. What would it involve?',
      'Twenty minutes on how you plan your week. If you give it, we will leave your bill alone for two years.',
      'That is tempting. Put me down.',
    ];
    move.exchange(one, 120, 'Your customer day', offer, 'leave your bill alone');
    const shows = 'I will not be speaking';
    move.exchange(one, 96, 'Thursday', [`Two of my staff have left, so ${shows} after all.`, 'What a pity.'], shows);
    return one;
  },
} satisfies Record<string, (move: Move) => Subscriber>;

/** Customers who were promised nothing. */
export const ORDINARY = {
  pausedWithAddOn(move) {
    const one = move.subscriber();
    const addOn = { productId: move.addOn.id, name: move.addOn.name, quantity: 1, unitCents: move.addOn.cents };
    one.subscription.status = 'Paused';
    one.subscription.lines.push(addOn);
    one.wanted = [...one.cheapest, addOn];
    return one;
  },
  justOpened(move) {
    const grown = ({ usage }: Pick<Subscriber, 'usage'>) => move.quote({ ...usage, sites: usage.sites + 1 });
    const one = move.subscriber({
      fits(quote) {
        const after = grown(quote)?.cheapest ?? [];
        return quote.usage.sites < 5 && after.length === 2 && costOf(after) > costOf(quote.cheapest);
      },
    });
    one.wanted = required(grown(one), 'a quote').cheapest;
    const shows = 'one more site';
    const turns = [
      `We opened ${shows} this morning, by the station, and its first rota went out without a hitch. The same managers run it. Come and see!`,
      'Congratulations! I will drop in.',
    ];
    move.exchange(one, 3, 'Come and see us', turns, shows);
    return one;
  },
  ending(move) {
    const one = keep(move.subscriber());
    one.subscription.status = 'Ending';
    return one;
  },
  moved(move) {
    const one = move.subscriber({ fits: ({ cheapest }) => !has(cheapest, move.list.payroll) });
    one.subscription.lines = one.cheapest;
    return one;
  },
  movedToDearerPlan(move) {
    const one = move.subscriber({
      fits: ({ cheapest, nextCheapest }) => nextCheapest.length === 1 && !has(cheapest, move.list.payroll),
    });
    one.subscription.lines = one.nextCheapest;
    return one;
  },
  /** Correcting the product does not correct this one, which keeps the price that it was given. */
  movedAtMistypedPrice(move) {
    const { payroll, mistyped } = move.list;
    const one = move.subscriber({ fits: ({ cheapest }) => has(cheapest, payroll) });
    one.subscription.lines = one.cheapest.map((line) =>
      has([line], payroll) ? { ...line, unitCents: mistyped } : line,
    );
    return one;
  },
} satisfies Record<string, (move: Move) => Subscriber>;
