import { z } from 'zod';
import { textarea } from '../kit/index.ts';
import { SERVICES } from './services.ts';

const text = (missing: string, max: number) =>
  textarea(missing).min(1, missing).max(max, `Use at most ${max} characters.`);

export const MAX_MESSAGE = 1000;

export const EnquiryForm = z.object({
  name: text('Enter your name.', 100),
  email: z.string('Enter your email address.').trim().pipe(z.email('Enter an address such as you@example.com.')),
  company: text('Enter the name of your company.', 100),
  clientNumber: z.string().trim().toUpperCase().default(''),
  topic: z.enum(
    SERVICES.map(({ name }) => name),
    'Choose what it is about.',
  ),
  message: text('Tell us a little about the work.', MAX_MESSAGE),
});
export type Details = z.infer<typeof EnquiryForm>;
export type Problems = Partial<Record<keyof Details, string>>;

export interface Enquiry extends Details {
  id: string;
  day: string;
}

export interface State {
  form: {
    /** `letter` is a redesign, with other labels, ids and order. */
    layout: 'classic' | 'letter';
    canSaveDrafts: boolean;
    /** Shown above the form. */
    notice: string;
  };
  clientNumbers: string[];
  drafts: Enquiry[];
  enquiries: Enquiry[];
}

export interface Events {
  service_viewed: { name: string };
  form_viewed: { topic: string };
  form_refused: { fields: string[]; clientNumber: string };
  draft_saved: { id: string };
  draft_deleted: { id: string };
  enquiry_sent: { id: string };
}
