import { found, type Paged } from '../kit/index.ts';
import type {
  Bonus,
  Contract,
  Draft,
  Duration,
  Feedback,
  Freelancer,
  Job,
  Level,
  Listing,
  Message,
  Proposal,
  State,
} from './model.ts';
import type { Payment } from './payments.ts';

export interface Shell {
  userName: string;
  categories: { name: string; skills: string[] }[];
  countries: string[];
  levels: readonly Level[];
  durations: readonly Duration[];
}

export type Person = Pick<Freelancer, 'id' | 'name' | 'headline' | 'country' | 'rateCents' | 'success'>;
export type WithPerson<Entity> = Entity & { person: Person };
export type Talent = Person & Pick<Freelancer, 'skills' | 'hours' | 'bio'> & { saved: boolean };
export type Profile = Freelancer & {
  saved: boolean;
  note: string;
  contracts: Pick<Contract, 'id' | 'title' | 'start' | 'status'>[];
};
export type ContractView = WithPerson<Contract> & { bonuses: Bonus[]; feedback?: Feedback | undefined };
export type PaymentPage = Paged<WithPerson<Payment>> & { totalCents: number };
export type ListingRow = Omit<Listing, 'client'>;
export type JobChoice = Pick<Job, 'id' | 'title'>;
export type JobRow = Job & { proposals: number; shortlisted: number; invited: number };
export type ProposalPage = Paged<WithPerson<Proposal>>;
export type Thread = WithPerson<{ last: Pick<Message, 'day' | 'text' | 'mine'>; unread: boolean }>;
export type Conversation = WithPerson<{ messages: Message[] }>;

export interface MyJobs {
  jobs: JobRow[];
  drafts: Pick<Draft, 'id' | 'title' | 'day'>[];
}

export interface Home {
  jobs: JobRow[];
  counts: { drafts: number; offers: number; contracts: number; unread: number };
}

export const freelancerWith = (state: State, id: string): Freelancer =>
  found(state.freelancers, id, 'We could not find this freelancer.');

export const jobWith = (state: State, id: string): Job => found(state.jobs, id, 'We could not find this job.');

export function personOf({ id, name, headline, country, rateCents, success }: Freelancer): Person {
  return { id, name, headline, country, rateCents, success };
}

export function withPerson<Entity extends { freelancerId: string }>(state: State, entity: Entity): WithPerson<Entity> {
  return { ...entity, person: personOf(freelancerWith(state, entity.freelancerId)) };
}

export function jobRow(state: State, job: Job): JobRow {
  const proposals = state.proposals.filter(({ jobId, status }) => jobId === job.id && status !== 'declined');
  return {
    ...job,
    proposals: proposals.length,
    shortlisted: proposals.filter(({ status }) => status === 'shortlisted').length,
    invited: state.invitations.filter(({ jobId }) => jobId === job.id).length,
  };
}

/** Of those from one day, the one added last comes first. */
export function newestFirst<Entity extends { day: string }>(entities: readonly Entity[]): Entity[] {
  return entities.toReversed().sort((a, b) => b.day.localeCompare(a.day));
}

export const idsOf = (entities: readonly { id: string }[]): string[] => entities.map(({ id }) => id);
