/** Mostly one of the newest, so that the user's own replies are answered and deleted. */
const recent = ({ comments }, random) => random.pick(comments.slice(-4));

export const examples = {
  'POST /api/answers/:id/comments': (state, random) => {
    const { id, answerId } = recent(state, random);
    return { path: { answers: answerId }, json: { text: 'Thanks', replyToId: id } };
  },
  'DELETE /api/comments/:id': (state, random) => ({ path: { comments: recent(state, random).id } }),
  'PUT /api/session': () => ({ json: { on: true } }),
};
