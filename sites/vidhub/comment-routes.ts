import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../kit/index.ts';
import { type Comment, CommentQuery, type Events, NewComment, type State, Switch } from './model.ts';
import { type CommentsView, type CommentView, repliesTo, videoWith } from './views.ts';

export function commentRoutes(app: Hono, { state, record, newId, user }: World<State, Events>): void {
  const commentWith = (id: string, among = state.comments): Comment => found(among, id, 'This comment is gone.');
  const commentsOn = (id: string): Comment[] => state.comments.filter(({ videoId }) => videoId === id);
  const isMine = ({ author }: Comment): boolean => author === user.name;
  const viewOf = (comment: Comment): CommentView => {
    const { answersId: _, ...shown } = comment;
    return { ...shown, replyCount: repliesTo(state, comment.id).length, isMine: isMine(comment) };
  };

  app.get('/api/videos/:id/comments', validate('query', CommentQuery), (c) => {
    const { id, allowsComments } = videoWith(state, c.req.param('id'));
    const { sort, limit } = c.req.valid('query');
    record('comments_listed', { videoId: id, sort });
    if (!allowsComments) return c.json({ allowed: false } satisfies CommentsView);

    const all = commentsOn(id);
    const threads = all
      .filter(({ threadId }) => threadId === null)
      .reverse()
      .sort(
        (a, b) =>
          Number(b.pinned) - Number(a.pinned) ||
          Number(isMine(b)) - Number(isMine(a)) ||
          (sort === 'top' ? b.likes - a.likes : a.minutesOld - b.minutesOld),
      );
    const comments = threads.slice(0, limit).map(viewOf);
    return c.json({ allowed: true, total: all.length, more: threads.length > limit, comments } satisfies CommentsView);
  });

  app.get('/api/comments/:id/replies', (c) => {
    const { id } = commentWith(c.req.param('id'));
    record('replies_viewed', { id });
    return c.json(repliesTo(state, id).map(viewOf));
  });

  app.post('/api/videos/:id/comments', validate('json', NewComment), (c) => {
    const video = videoWith(state, c.req.param('id'));
    if (!video.allowsComments) refuse('Comments are turned off for this video.', 403);
    const { text, answersId } = c.req.valid('json');
    const answered = answersId === undefined ? undefined : commentWith(answersId, commentsOn(video.id));
    const id = newId('comment');
    state.comments.push({
      id,
      videoId: video.id,
      threadId: answered?.threadId ?? answered?.id ?? null,
      answersId: answered?.id ?? null,
      author: user.name,
      text,
      minutesOld: 0,
      likes: 0,
      liked: false,
      pinned: false,
    });
    record('comment_posted', { id });
    return c.json({});
  });

  app.put('/api/comments/:id/like', validate('json', Switch), (c) => {
    const comment = commentWith(c.req.param('id'));
    comment.liked = c.req.valid('json').on;
    record('comment_liked', { id: comment.id, liked: comment.liked });
    return c.json({});
  });

  app.delete('/api/comments/:id', (c) => {
    const comment = commentWith(c.req.param('id'));
    if (!isMine(comment)) refuse('You can only delete your own comments.', 403);
    state.comments = state.comments.filter((other) => other !== comment && other.threadId !== comment.id);
    for (const other of state.comments) if (other.answersId === comment.id) other.answersId = other.threadId;
    record('comment_deleted', { id: comment.id });
    return c.json({});
  });
}
