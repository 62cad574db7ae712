import { z } from 'zod';
import type { Paged, World } from '../kit/index.ts';

/** The signed-in member's id. */
export const ME = 'me';

interface Position {
  title: string;
  company: string;
  fromYear: number;
  /** Null for the current position. */
  toYear: number | null;
  summary: string;
}

export interface Member {
  id: string;
  name: string;
  /** Picks the avatar's features. */
  look: number;
  headline: string;
  title: string;
  company: string;
  city: string;
  about: string;
  /** The current position first. */
  experience: Position[];
  school: string;
  skills: string[];
  email: string;
  phone: string;
  mutuals: number;
  connectedOn: string | null;
  following: boolean;
}

export interface Invitation {
  id: string;
  memberId: string;
  note: string;
  day: string;
}

export interface ReceivedInvitation extends Invitation {
  status: z.infer<typeof InvitationReply>['status'] | 'pending';
}

export type Reaction = NonNullable<z.infer<typeof ReactionChoice>['reaction']>;
export type Audience = z.infer<typeof PostDraft>['audience'];
export type Scene = 'chart' | 'stage' | 'office' | 'certificate';

export interface Post {
  id: string;
  authorId: string;
  text: string;
  day: string;
  audience: Audience;
  scene: Scene | null;
  othersReacting: number;
  /** The signed-in member's. */
  reaction: Reaction | null;
}

interface Comment {
  id: string;
  postId: string;
  authorId: string;
  text: string;
}

export interface Message {
  id: string;
  /** The other party. */
  memberId: string;
  fromMe: boolean;
  text: string;
  day: string;
  /** A job shared with the message. */
  jobId: string | null;
  unread: boolean;
}

export interface Question {
  id: 'years' | 'authorized' | 'sponsorship' | 'notice';
  label: string;
  /** Without options, the answer is a whole number. */
  options?: string[];
}

export interface Job {
  id: string;
  title: string;
  company: string;
  city: string;
  workplace: string;
  postedOn: string;
  salaryCents: { from: number; to: number };
  applicants: number;
  skill: string;
  summary: string;
  duties: string[];
  closed: boolean;
  saved: boolean;
}

export interface Resume {
  id: string;
  name: string;
  bytes: number;
  day: string;
  /** SHA-256 of the content, which is not kept. */
  digest: string;
}

interface Application extends z.infer<typeof ApplicationForm> {
  id: string;
  jobId: string;
  reference: string;
  day: string;
}

export interface State {
  members: Member[];
  invitations: ReceivedInvitation[];
  sentInvitations: Invitation[];
  posts: Post[];
  comments: Comment[];
  messages: Message[];
  jobs: Job[];
  resumes: Resume[];
  applications: Application[];
}

export interface Events {
  feed_viewed: { ids: string[] };
  post_published: { id: string };
  post_edited: { id: string };
  post_deleted: { id: string };
  reaction_changed: { id: string; reaction: Reaction | null };
  comment_added: { postId: string; text: string };
  comment_deleted: { id: string };
  people_searched: { query: Record<string, string>; ids: string[] };
  profile_viewed: { id: string };
  profile_edited: { headline: string };
  contact_viewed: { id: string };
  follow_changed: { id: string; following: boolean };
  connection_removed: { id: string };
  invitations_listed: Record<string, never>;
  invitation_sent: { memberId: string; note: string };
  invitation_withdrawn: { memberId: string };
  invitation_answered: { memberId: string; status: string };
  threads_listed: { query: string };
  thread_viewed: { memberId: string };
  message_sent: { memberId: string; text: string };
  message_deleted: { id: string };
  jobs_searched: { query: Record<string, string>; ids: string[] };
  job_viewed: { id: string };
  job_save_changed: { id: string; saved: boolean };
  resume_uploaded: { id: string; name: string };
  application_submitted: { jobId: string; reference: string };
  application_withdrawn: { jobId: string };
}

export type Guild = World<State, Events>;

export type Face = Pick<Member, 'id' | 'name' | 'look' | 'headline'>;

export interface MemberCard extends Face, Pick<Member, 'city' | 'mutuals' | 'following'> {
  relation: 'self' | 'connected' | 'invited' | 'inviting' | 'none';
}

export interface Shell {
  me: MemberCard;
  connections: number;
  invitations: number;
  unread: number;
  savedJobs: number;
}

/** The choices of the search filters. */
export interface Facets {
  cities: string[];
  companies: string[];
  schools: string[];
  workplaces: string[];
}

export interface PostView extends Omit<Post, 'authorId'> {
  author: Face;
  comments: { id: string; text: string; author: Face }[];
}

export interface Profile extends MemberCard, Pick<Member, 'about' | 'experience' | 'school' | 'skills'> {
  posts: PostView[];
  colleagues: MemberCard[];
}

export type Contact = Pick<Member, 'email' | 'connectedOn'> & { phone: string | null };

interface InvitationView extends Pick<Invitation, 'note' | 'day'> {
  member: MemberCard;
}

export type Invitations = Record<'received' | 'sent' | 'ignored', InvitationView[]>;

export interface ThreadSummary {
  member: Face;
  last: Pick<Message, 'text' | 'day' | 'fromMe'> | null;
  unread: boolean;
}

export interface Thread {
  member: Face;
  isConnected: boolean;
  messages: (Pick<Message, 'id' | 'text' | 'day' | 'fromMe'> & { job: JobCard | null })[];
}

export interface JobCard extends Pick<Job, 'id' | 'title' | 'company' | 'city' | 'workplace' | 'postedOn' | 'saved'> {
  applied: boolean;
}

export interface JobView extends Job {
  application: (Pick<Application, 'reference' | 'day'> & { resume: string }) | null;
  questions: Question[];
  similar: JobCard[];
}

export type ResumeView = Omit<Resume, 'digest'>;
export type Feed = Paged<PostView>;

const text = (what: string, max: number) =>
  z.string().trim().min(1, `Write ${what} first.`).max(max, `Keep it to ${max} characters.`);

export const PostDraft = z.object({ text: text('something', 3000), audience: z.enum(['anyone', 'connections']) });
export const ReactionChoice = z.object({ reaction: z.enum(['Like', 'Celebrate', 'Support', 'Insightful']).nullable() });
export const NewComment = z.object({ text: text('a comment', 1250) });
export const NewMessage = z.object({ text: text('a message', 4000) });
export const NewInvitation = z.object({ note: z.string().trim().max(200, 'A note can be 200 characters at most.') });
export const InvitationReply = z.object({ status: z.enum(['accepted', 'ignored']) });
export const Switch = z.object({ on: z.boolean() });
export const ProfileEdit = z.object({
  headline: text('a headline', 120),
  about: z.string().trim().max(2000, 'Keep it to 2000 characters.'),
});
export const ResumeUpload = z.object({
  name: z
    .string()
    .max(200, 'The file name is too long.')
    .regex(/\.(pdf|docx?|txt)$/i, 'Upload a PDF, DOC, DOCX or TXT file.'),
  content: z.base64('We could not read that file.').min(1, 'That file is empty.'),
});
export const ApplicationForm = z.object({
  email: z.string().trim().pipe(z.email('Enter a valid email address.')),
  phone: z
    .string()
    .trim()
    .regex(/^\+?1?(?:[\s().-]*\d){10}$/, 'Enter a 10-digit phone number.'),
  resumeId: z.string().min(1, 'Choose or upload a résumé.'),
  answers: z.record(z.string(), z.string().trim()),
});
