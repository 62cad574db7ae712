import type { COLUMNS } from './ui/constants.ts';

type Work = [title: string, description: string, checklist?: string[]];

/** Several titles have a near twin in the same or another column. */
export const BACKLOG: Record<(typeof COLUMNS)[number], Work[]> = {
  'To Do': [
    ['Write unit tests', 'Cover the pricing rules before they are refactored.', ['Discount stacking', 'Rounding']],
    ['Write integration tests', 'Run the checkout flow against the payment sandbox.'],
    ['Migrate image storage', 'Move product photos off the old file server.', ['Copy originals', 'Rewrite links']],
    ['Draft release notes', 'One page for customers, with screenshots of the new basket.'],
    ['Add gift wrapping option', 'Offer it per item, with an optional message.'],
    ['Rotate signing keys', 'The current pair expires at the end of the quarter.'],
  ],
  'In Progress': [
    [
      'Design API schema',
      'Orders and refunds first; webhooks can follow.',
      ['Define endpoints', 'Define error codes', 'List resources'],
    ],
    [
      'Design database schema',
      'Split addresses out of the customer table.',
      ['Define indexes', 'Define endpoints for reports', 'Draw the diagram'],
    ],
    [
      'Speed up product search',
      'Slow for queries of three words or more.',
      ['Cache synonyms', 'Cache facets', 'Profile the query'],
    ],
    [
      'Rebuild basket drawer',
      'Match the new design, and keep it usable by keyboard.',
      ['Empty state', 'Error state', 'Quantity stepper'],
    ],
    [
      'Translate checkout',
      'German and Spanish for the autumn launch.',
      ['Review German copy', 'Review Spanish copy', 'Extract strings'],
    ],
  ],
  Review: [
    ['Deploy staging build', 'Includes the basket drawer behind a flag.'],
    ['Deploy staging database', 'A copy of last week, with personal data removed.'],
    ['Fix coupon rounding', 'Totals were a cent off on baskets with mixed tax rates.', ['Add a regression test']],
    ['Update privacy notice', 'Legal asked for a section on saved cards.'],
    ['Refresh order emails', 'Shorter text, and a tracking link at the top.'],
  ],
  Done: [
    ['Set up error alerts', 'Pages the person on call after five failures a minute.'],
    ['Remove legacy wishlist', 'Nobody had opened it since January.'],
    ['Upgrade build runners', 'Builds now take six minutes, down from fourteen.'],
    ['Document refund policy', 'Linked from the help centre and the order page.'],
    ['Compress hero images', 'Saved 1.4 MB on the home page.'],
    ['Interview five customers', 'Notes are in the research folder.'],
  ],
};
