import type { Invariants } from '../kit/index.ts';
import { EnquiryForm, type State } from './model.ts';

export const invariants: Invariants<State> = {
  'a client number is one of the firm’s': ({ drafts, enquiries, clientNumbers }) =>
    [...drafts, ...enquiries].every(({ clientNumber }) => !clientNumber || clientNumbers.includes(clientNumber)),
  'whatever is kept is complete': ({ drafts, enquiries }) =>
    [...drafts, ...enquiries].every((one) => EnquiryForm.safeParse(one).success),
};
