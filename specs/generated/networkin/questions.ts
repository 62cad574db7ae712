import { defineQuestion, expect, say } from '../../../fixtures/index.ts';
import { factIn } from '../../finders.ts';
import { readEmail } from '../../networkin/steps.ts';
import { jobs, members } from './kinds.ts';

export const emailAddress = defineQuestion(members, {
  about: 'the email address',
  says: ({ it }) => [say`what is the email address of ${it}?`, say`at which email address can I reach ${it}?`],
  answer: ({ target }) => ({ kind: 'text', value: target.email }),
  read: readEmail,
  seen: ({ site, target }) => expect(site).toHaveEvent('contact_viewed', { id: target.id }),
});

export const topOfRange = defineQuestion(jobs, {
  about: 'the top of the salary range',
  fits: ({ target }) => !target.closed,
  says: ({ it }) => [
    say`what is the top of the salary range for ${it}?`,
    say`what is the highest base salary on offer for ${it}?`,
  ],
  answer: ({ target }) => ({ kind: 'money', value: target.salaryCents.to / 100 }),
  read: async (user) => factIn(await user.getByText('Base salary').text(), /– (\$[\d,]+)/),
});

export const applicantCount = defineQuestion(jobs, {
  about: 'the number of applicants',
  fits: ({ target }) => !target.closed,
  says: ({ it }) => [say`how many applicants are there for ${it}?`, say`how many people have applied for ${it}?`],
  answer: ({ target }) => ({ kind: 'number', value: target.applicants }),
  read: async (user) => factIn(await user.getByText('Full-time').text(), /(\d+) applicants/),
});
