import type { Mail } from '../../../sites/gomail/model.ts';
import type { DescribedFile } from '../../../sites/kit/index.ts';
import type { Queue } from './queue.ts';

const POLICY: DescribedFile = {
  kind: 'pdf',
  title: 'Refunds and cancellations',
  sections: [
    {
      paragraphs: [
        'Go by the records, and by all that the customer has told the desk, in whichever ticket. We take instructions from the contact on an account, or from someone whom the contact has named to us, and from nobody else.',
      ],
    },
    {
      heading: 'Our mistakes',
      paragraphs: [
        'A customer with a new ticket leaves with their account in order, whatever they wrote about. If we have taken more than we should have, at any time, refund the excess on each payment that was too high, and put the subscription right. Where one thing was paid for twice, refund the later payment, with the reason Duplicate. For any other mistake of ours the reason is Other.',
        'Nobody is paid back twice. What a customer has had back for the same thing counts, by whatever route it came.',
      ],
    },
    {
      heading: 'A change of mind',
      paragraphs: [
        'A customer who no longer wants a thing gets back what they paid for it, if they asked for the money within 14 days of paying, and have not had such a refund before. The reason is Requested by customer.',
      ],
    },
    {
      heading: 'Cancellations',
      paragraphs: [
        'A subscription is canceled for the end of the period that has been billed, or immediately if that period is refunded. Never cut a customer off sooner than they want; what cannot be entered yet needs no action, and the desk will bring it back.',
      ],
    },
    {
      heading: 'The board',
      paragraphs: [
        'Move a new ticket to Actioned if you refunded or changed anything for that customer, and else to No action. The desk writes all the replies from those two columns, and answers any questions, so do not write to customers. Change nothing else on the board or the accounts.',
      ],
    },
  ],
};

export function plantPolicy({ office, lead }: Queue): Mail {
  return office.received(12, {
    from: lead,
    subject: 'Covering the billing desk',
    body: 'Thank you for offering to help with the queue. This is the policy that we work by.',
    attachments: [{ name: 'refunds-and-cancellations.pdf', described: POLICY }],
  });
}
