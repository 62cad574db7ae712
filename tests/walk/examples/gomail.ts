import { addDays } from '../../../sites/kit/index.ts';

const message = (state, random) => ({
  ...{ to: [random.pick(state.contacts).email], cc: [], bcc: [], subject: 'Plans', body: 'Hello', fileIds: [] },
  origin: { kind: 'reply', mailId: random.pick(state.mails).id },
});
const contact = (random) => ({ name: 'Ana', email: `ana${random.int(1, 9)}@example.com`, phone: '', note: '' });
const anyOf = (name, entities, random) => entities.length > 0 && { path: { [name]: random.pick(entities).id } };

export const examples = {
  'POST /api/send': (state, random) => ({ json: message(state, random) }),
  'POST /api/drafts': (state, random) => ({ json: message(state, random) }),
  'POST /api/scheduled': (state, random, { today }) => ({
    json: { ...message(state, random), at: { day: addDays(today, random.int(0, 1)), time: '09:35' } },
  }),
  'DELETE /api/scheduled/:id': (state, random) => anyOf('scheduled', state.scheduled, random) || undefined,
  'PATCH /api/threads': (state, random, { today }) => ({
    json: {
      ids: random.sample(state.threads, 9).map(({ id }) => id),
      ...random.pick([{ place: 'trash' }, { addLabel: 'label-work' }, { snoozedUntil: { day: today, time: '09:35' } }]),
    },
  }),
  'DELETE /api/threads': ({ threads }) => ({
    json: { ids: threads.filter(({ place }) => place === 'trash').map(({ id }) => id) },
  }),
  'POST /api/contacts': (_, random) => ({ json: contact(random) }),
  'PUT /api/contacts/:id': (state, random) => ({ ...anyOf('contacts', state.contacts, random), json: contact(random) }),
};
