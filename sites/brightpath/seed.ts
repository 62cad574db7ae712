import { addDays, type SeedContext } from '../kit/index.ts';
import type { State } from './model.ts';

export function seed({ random, today, user }: SeedContext): State {
  return {
    form: { layout: 'classic', canSaveDrafts: true, notice: 'A partner reads every enquiry, within two working days.' },
    clientNumbers: [1, 2, 3].map((thousands) => `BP-${thousands * 1000 + random.int(0, 999)}`),
    drafts: [
      {
        id: `draft-${random.int(100, 999)}`,
        day: addDays(today, -random.int(9, 40)),
        name: user.name,
        email: user.email,
        company: 'Eastbank Rowing Club',
        clientNumber: '',
        topic: 'Process audit',
        message: 'Membership renewals take our volunteers all of March. Do you work with clubs?',
      },
    ],
    enquiries: [],
  };
}
