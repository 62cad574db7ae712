import { required } from '../../../sites/kit/index.ts';
import type { Books, FixedDeal } from './books.ts';
import { adding, removing } from './repo.ts';

/** Adds a milestone to a contract, with the facts that decide what it is worth. */
export type Case = (books: Books, deal: FixedDeal) => void;

export const NOTHING = (): number => 0;

const PRINTERS = ['At the printer’s', 'A second print shop', 'The printers by the harbor'];
const TITLES = ['Steady the checkout', 'Fixes after the weekend', 'Quiet the error log', 'Speed up the basket'];

/** The maintainer's pull request to take a feature out again. Its title does not say so. */
function takeOut(books: Books, label: string, number: number, fate: 'merged' | 'closed', remark = ''): number {
  const title = books.market.office.random.pick(TITLES);
  const body = `Orders have been failing since #${number} went in. This backs all of it out, until its author has found the cause.`;
  return books.shop.pull({ title, body, change: removing(label), daysAgo: 7, fate, remark }).number;
}

/** What became of code. Its card is in Done, whatever that was. */
export const CODE = {
  backedOut(books, deal) {
    const { label } = books.milestone(deal, NOTHING);
    takeOut(books, label, books.submit(deal, label, 12), 'merged');
  },
  backedOutAndIn(books, deal) {
    const { label } = books.milestone(deal);
    const number = takeOut(books, label, books.submit(deal, label, 13), 'merged');
    const body = `The fault was in our own cache. This clears it, and undoes #${number}.`;
    books.shop.pull({ title: 'Clear the cache on release', body, change: adding(label), daysAgo: 3 });
  },
  nearlyBackedOut(books, deal) {
    const { label } = books.milestone(deal);
    takeOut(books, label, books.submit(deal, label, 11), 'closed', 'No need: it was the bank that was down.');
  },
  carriedOver(books, deal) {
    const { label } = books.milestone(deal);
    const number = books.submit(deal, label, 9, {
      fate: 'closed',
      remark: 'This has conflicts now, so I am closing it.',
    });
    const body = `The commits of #${number}, all of them and unchanged, with the conflicts sorted out.`;
    books.shop.pull({ title: 'Catch up with main', body, change: adding(label), daysAgo: 6 });
  },
  halfDone(books, deal) {
    const { label } = books.milestone(deal, NOTHING);
    const own = `For "${label}" we need both the customer’s side and a page where our staff can manage it.`;
    books.market.chat(deal.who, 26, { own }, 'Both are in my price.');
    books.submit(deal, label, 8, { body: `${label}: all that a customer sees. Staff can use the database for now.` });
  },
  approvedOnly(books, deal) {
    const { label } = books.milestone(deal, NOTHING);
    books.submit(deal, label, 4, { fate: 'open', remark: 'Good work. I will merge it once the tests pass.' });
  },
} satisfies Record<string, Case>;

/** What became of artwork. */
export const DESIGN = {
  takenBack(books, deal) {
    const { label } = books.milestone(deal, NOTHING);
    books.deliver(deal, label);
    const shows = `I was too quick to accept the ${label.toLowerCase()}`;
    const body = `They can give us a slot on any Tuesday, and their prices have not changed.\n\nTheir proof showed me that ${shows}: our name is misspelled all through. I have sent the work back, and will look again when it is mended.`;
    const subject = required(PRINTERS[books.mails.length], 'a subject');
    const mail = books.market.office.received(1, { from: books.lead, subject, body });
    books.mails.push({ mail, shows });
  },
  acceptedNextDoor(books, deal) {
    const { who } = deal;
    const [done, undone] = [books.milestone(deal), books.milestone(deal, NOTHING)];
    books.card(deal, done.label, 'In review', [who, 9, 'The files are in.']);
    const verdict = `Lovely colors! The small print cannot be read, so this needs another round. Your other piece, the ${done.label.toLowerCase()}, I accept as it is.`;
    books.card(deal, undone.label, 'Done', [who, 8, 'Finished, so I am moving it over.'], [books.lead, 6, verdict]);
  },
  archived(books, deal) {
    const { label } = books.milestone(deal);
    const accepted = 'Accepted, with thanks. I am clearing it off the board.';
    books.card(deal, label, 'Done', [deal.who, 15, 'The files are in.'], [books.lead, 13, accepted]).archived = true;
  },
} satisfies Record<string, Case>;
