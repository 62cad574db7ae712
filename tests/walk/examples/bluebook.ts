/** Mostly one of the newest, so that the user's own replies are answered and deleted. */
const recent = ({ comments }, random) => random.pick(comments.slice(-4));

export const examples = {
  'POST /api/notes/:id/comments': (state, random) => {
    const { id, noteId } = recent(state, random);
    return { path: { notes: noteId }, json: { text: 'Thanks', replyToId: id } };
  },
  'DELETE /api/comments/:id': (state, random) => ({ path: { comments: recent(state, random).id } }),
};
