export const LEVELS = ['Entry', 'Intermediate', 'Expert'] as const;
export const DURATIONS = ['Less than 1 month', '1 to 3 months', '3 to 6 months', 'More than 6 months'] as const;
export const STEPS = ['title', 'skills', 'scope', 'budget', 'description', 'review'] as const;

export type Level = (typeof LEVELS)[number];
export type Duration = (typeof DURATIONS)[number];
export type Step = (typeof STEPS)[number];
export type Pay = 'hourly' | 'fixed';

export interface Review {
  project: string;
  client: string;
  rating: number;
  paidCents: number;
  day: string;
  text: string;
}

export interface Freelancer {
  id: string;
  name: string;
  headline: string;
  category: string;
  skills: string[];
  city: string;
  country: string;
  rateCents: number;
  /** The share of past jobs that ended well, in percent. */
  success: number;
  hours: number;
  bio: string;
  reviews: Review[];
}

/** What the wizard collects. In a draft, text may be empty and amounts 0. */
export interface JobFields {
  title: string;
  category: string;
  skills: string[];
  duration: Duration | '';
  level: Level | '';
  pay: Pay;
  minCents: number;
  maxCents: number;
  budgetCents: number;
  description: string;
  attachments: { name: string; bytes: number }[];
}

export interface Draft extends JobFields {
  id: string;
  day: string;
}

export interface Job extends Draft {
  reference: string;
  status: 'open' | 'closed';
}

/** Another client's job. */
export interface Listing extends Draft {
  client: { name: string; city: string; hires: number };
  proposals: number;
}

export interface Proposal {
  id: string;
  jobId: string;
  freelancerId: string;
  bidCents: number;
  letter: string;
  day: string;
  status: 'received' | 'shortlisted' | 'declined';
}

export interface Invitation {
  id: string;
  jobId: string;
  freelancerId: string;
  note: string;
  day: string;
}

export interface Terms {
  freelancerId: string;
  title: string;
  pay: Pay;
  /** The hourly rate, or the whole price. */
  amountCents: number;
  /** Null for a fixed price. */
  weeklyHours: number | null;
  start: string;
}

export interface Offer extends Terms {
  id: string;
  reference: string;
  jobId: string | null;
  note: string;
  day: string;
  status: 'pending' | 'accepted' | 'declined' | 'withdrawn';
}

export interface Contract extends Terms {
  id: string;
  offerId: string;
  status: 'active' | 'paused' | 'ended';
  /** Weeks worked, or milestones. */
  entries: Entry[];
}

export interface Entry {
  label: string;
  hours: number | null;
  cents: number;
  paid: boolean;
  /** Absent on what was paid today. */
  paidOn?: string;
}

export interface Bonus {
  id: string;
  contractId: string;
  cents: number;
  note: string;
  day: string;
}

export interface Feedback {
  id: string;
  contractId: string;
  /** Whole stars, from 1 to 5. */
  rating: number;
  text: string;
  day: string;
}

export interface Message {
  id: string;
  freelancerId: string;
  mine: boolean;
  day: string;
  time: string;
  text: string;
}

export interface State {
  freelancers: Freelancer[];
  listings: Listing[];
  jobs: Job[];
  drafts: Draft[];
  proposals: Proposal[];
  invitations: Invitation[];
  offers: Offer[];
  contracts: Contract[];
  messages: Message[];
  /** Ids of freelancers. */
  saved: string[];
  /** Ids of the freelancers whose last message has not been opened. */
  unread: string[];
  bonuses: Bonus[];
  feedback: Feedback[];
  /** The user's private notes, each under its freelancer's id. */
  notes: { id: string; text: string }[];
}

type One = { id: string };
type Search = { query: Record<string, string>; ids: string[] };

export interface Events {
  home_viewed: Record<string, never>;
  skills_suggested: { query: string };
  talent_searched: Search;
  profile_viewed: One;
  talent_saved: One & { saved: boolean };
  listings_searched: Search;
  listing_viewed: One;
  jobs_listed: Record<string, never>;
  job_viewed: One;
  proposals_listed: Search;
  draft_viewed: One;
  draft_saved: One;
  draft_deleted: One;
  job_posted: One & { title: string; reference: string };
  job_edited: One;
  job_status_changed: One & Pick<Job, 'status'>;
  proposal_marked: One & Pick<Proposal, 'status'>;
  invitations_listed: Record<string, never>;
  invitation_sent: One & { freelancerId: string; jobId: string };
  invitation_withdrawn: One;
  offers_listed: Search;
  offer_viewed: One;
  offer_sent: One & Terms;
  offer_withdrawn: One;
  contracts_listed: Search;
  contract_viewed: One;
  contract_status_changed: One & Pick<Contract, 'status'>;
  milestone_paid: One & { cents: number };
  milestone_added: One & { label: string; cents: number };
  milestone_removed: One & { label: string };
  weekly_limit_changed: One & { weeklyHours: number };
  bonus_paid: One & { contractId: string; cents: number };
  feedback_given: One & { contractId: string; rating: number };
  payments_listed: Search;
  note_saved: One;
  threads_listed: Search;
  thread_viewed: { freelancerId: string };
  message_sent: { freelancerId: string; text: string };
}
