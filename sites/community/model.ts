import { z } from 'zod';
import type { Paged } from '../kit/index.ts';

export type Hobby = 'chess' | 'pottery' | 'birding' | 'sourdough' | 'astronomy' | 'houseplants';
export type Vote = -1 | 0 | 1;

export interface Community {
  /** The handle, shown after `h/`. */
  id: string;
  name: string;
  hobby: Hobby;
  about: string;
  /** Without the user. */
  members: number;
  online: number;
  founded: string;
  /** It takes no new members, and only members may post. */
  closed: boolean;
  flairs: string[];
  rules: { title: string; text: string }[];
  joined: boolean;
}

export interface Writing {
  id: string;
  author: string;
  text: string;
  hoursOld: number;
  /** Without the user's own vote. */
  score: number;
  vote: Vote;
}

export interface Post extends Writing {
  communityId: string;
  title: string;
  flair: string;
}

interface Comment extends Writing {
  postId: string;
}

export interface State {
  me: string;
  communities: Community[];
  posts: Post[];
  comments: Comment[];
}

export interface Events {
  feed_viewed: z.infer<typeof FeedQuery>;
  searched: { query: string };
  community_viewed: { id: string };
  post_viewed: { id: string };
  membership_changed: { id: string; joined: boolean };
  join_refused: { id: string };
  voted: { id: string; vote: Vote };
  post_created: { id: string; communityId: string };
  comment_created: { id: string; postId: string };
  deleted: { id: string };
}

/** A community as lists show it, with its size rounded. */
export interface CommunityFace extends Pick<Community, 'id' | 'name' | 'about' | 'joined'> {
  size: string;
}

export interface PostFace extends Post {
  commentCount: number;
}

export interface PostView {
  post: PostFace;
  comments: Comment[];
}

export type FeedView = Paged<PostFace>;

export const FeedQuery = z.object({
  /** `joined`, `all`, or a community's handle. */
  from: z.string().default('all'),
  q: z.string().max(200, 'That search is too long.').default(''),
  sort: z.enum(['hot', 'new', 'top']).catch('hot'),
  page: z.string().optional(),
});
export const Membership = z.object({ joined: z.boolean() });
export const Ballot = z.object({ vote: z.literal([-1, 0, 1]) });
export const NewPost = z.object({
  title: z.string().trim().min(1, 'Give your post a title.').max(200, 'A title may have 200 characters at most.'),
  text: z.string().trim().max(5000, 'A post may have 5,000 characters at most.'),
  flair: z.string(),
});
export const NewComment = z.object({
  text: z.string().trim().min(1, 'Write something first.').max(2000, 'A comment may have 2,000 characters at most.'),
});
