import { found } from '../kit/index.ts';
import {
  type Face,
  type Job,
  type JobCard,
  ME,
  type Member,
  type MemberCard,
  type Post,
  type PostView,
  type Shell,
  type State,
} from './model.ts';

export function memberWith(state: State, id: string): Member {
  return found(state.members, id, 'This profile is not available.');
}

export function faceOf({ id, name, look, headline }: Member): Face {
  return { id, name, look, headline };
}

export function relationTo(state: State, { id, connectedOn }: Member): MemberCard['relation'] {
  if (id === ME) return 'self';
  if (connectedOn) return 'connected';
  if (state.sentInvitations.some(({ memberId }) => memberId === id)) return 'invited';
  const isInviting = state.invitations.some(({ memberId, status }) => memberId === id && status === 'pending');
  return isInviting ? 'inviting' : 'none';
}

export function memberCard(state: State, member: Member): MemberCard {
  const { city, mutuals, following } = member;
  return { ...faceOf(member), city, mutuals, following, relation: relationTo(state, member) };
}

export function postView(state: State, { authorId, ...post }: Post): PostView {
  return {
    ...post,
    author: faceOf(memberWith(state, authorId)),
    comments: state.comments
      .filter(({ postId }) => postId === post.id)
      .map((comment) => ({ id: comment.id, text: comment.text, author: faceOf(memberWith(state, comment.authorId)) })),
  };
}

export function jobCard(state: State, { id, title, company, city, workplace, postedOn, saved }: Job): JobCard {
  const applied = state.applications.some(({ jobId }) => jobId === id);
  return { id, title, company, city, workplace, postedOn, saved, applied };
}

export function shellView(state: State): Shell {
  return {
    me: memberCard(state, memberWith(state, ME)),
    connections: state.members.filter(({ connectedOn }) => connectedOn).length,
    invitations: state.invitations.filter(({ status }) => status === 'pending').length,
    unread: state.messages.filter(({ unread }) => unread).length,
    savedJobs: state.jobs.filter(({ saved }) => saved).length,
  };
}
