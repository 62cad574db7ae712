interface Threaded {
  id: string;
  threadId: string | null;
}

/** For an invariant: each reply hangs under a top-level comment of its own page, and answers a comment of that thread. */
export function areThreaded<Comment extends Threaded>(
  comments: readonly Comment[],
  page: keyof Comment,
  answered: keyof Comment,
): boolean {
  const byId = new Map<unknown, Comment>(comments.map((comment) => [comment.id, comment]));
  return comments.every((comment) => {
    if (comment.threadId === null) return comment[answered] === null;
    const [thread, parent] = [byId.get(comment.threadId), byId.get(comment[answered])];
    return (
      thread?.threadId === null && thread[page] === comment[page] && (parent?.threadId ?? parent?.id) === thread.id
    );
  });
}
