const enquiry = ({ drafts, clientNumbers }, random) => ({
  form: {
    id: random.pick(['', ...drafts.map(({ id }) => id)]),
    name: 'Ann',
    email: 'ann@mail.example',
    company: random.pick(['Oxbow', 'Oxbow', ' ']),
    clientNumber: random.pick(['', 'BP-9999', ...clientNumbers.map((number) => number.toLowerCase())]),
    topic: 'Process audit',
    message: 'Please call.',
  },
});

export const examples = {
  'POST /drafts': enquiry,
  'POST /enquiries': enquiry,
  'POST /drafts/:id/delete': ({ drafts }, random) =>
    drafts.length > 0 ? { path: { drafts: random.pick(drafts).id } } : undefined,
};
