/** Mostly one of the newest, so that the user's own replies are answered and deleted. */
const recent = ({ comments }, random) => random.pick(comments.slice(-4));

export const examples = {
  'POST /api/videos/:id/comments': (state, random) => {
    const { id, videoId } = recent(state, random);
    return { path: { videos: videoId }, json: { text: 'Thanks', answersId: id } };
  },
  'DELETE /api/comments/:id': (state, random) => ({ path: { comments: recent(state, random).id } }),
};
