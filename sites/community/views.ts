import type { Community, CommunityFace, Post, PostFace, State, Writing } from './model.ts';

const ROUNDED = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

export const ORDERS: Record<'hot' | 'new' | 'top', (a: Writing, b: Writing) => number> = {
  hot: (a, b) => b.score / (b.hoursOld + 4) - a.score / (a.hoursOld + 4),
  new: (a, b) => a.hoursOld - b.hoursOld,
  top: (a, b) => b.score - a.score,
};

export function communityFace({ id, name, about, joined, members }: Community): CommunityFace {
  return { id, name, about, joined, size: ROUNDED.format(members) };
}

export function communityView(community: Community): Community {
  return { ...community, members: community.members + Number(community.joined) };
}

export function postFace({ comments }: State, post: Post): PostFace {
  return { ...post, commentCount: comments.filter(({ postId }) => postId === post.id).length };
}
