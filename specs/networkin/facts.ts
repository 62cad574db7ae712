import { required } from '../../sites/kit/index.ts';
import { type Job, ME, type Member, type State } from '../../sites/networkin/model.ts';
import type { Applicant } from './steps.ts';

/** The same role at the same company, in its other city. */
export function twinOf({ jobs }: State, job: Job): Job {
  const twin = jobs.find((other) => other !== job && other.title === job.title && other.company === job.company);
  return required(twin, 'the same job in another city');
}

/** People who share both a name and a job title with someone else. */
export function namesakes({ members }: State): { person: Member; namesake: Member }[] {
  return members.flatMap((person) => {
    const namesake = members.find(
      (other) => other !== person && other.name === person.name && other.title === person.title,
    );
    return namesake ? [{ person, namesake }] : [];
  });
}

/** People whom only a former employer tells from a colleague in the same office. */
export function alumni({ members }: State): { person: Member; former: string; colleague: Member }[] {
  return members.flatMap((person) => {
    const office = members.filter(
      (other) => other !== person && other.company === person.company && other.city === person.city,
    );
    const former = person.experience
      .slice(1)
      .find(({ company }) => office.every(({ experience }) => experience.every((held) => held.company !== company)));
    const colleague = office.find(({ id }) => id !== ME);
    return person.id !== ME && former && colleague ? [{ person, former: former.company, colleague }] : [];
  });
}

export const APPLICANTS: Applicant[] = [
  { phone: '415-555-0142', years: 6, notice: '2 weeks' },
  { phone: '646-555-0178', years: 4, notice: '1 month' },
  { phone: '720-555-0113', years: 9, notice: '3 weeks' },
  { phone: '773-555-0165', years: 3, notice: '2 months' },
  { phone: '971-555-0129', years: 7, notice: '2 weeks' },
];

/** All that the application form asks, in the applicant's words. */
export function particulars({ phone, years, notice }: Applicant, { skill }: Job): string {
  return `Keep my email address as it is; my mobile number is ${phone}. I have ${years} years of experience with ${skill}, must give ${notice} of notice, may work in the United States and will never need visa sponsorship.`;
}
