import { occurrencesOf } from '../../../sites/gocalendar/index.ts';
import { addDays } from '../../../sites/kit/index.ts';

const fields = (date, random, { timeZone, user }) => ({
  ...{ title: 'Plans', calendarId: 'work', location: '', description: '', videoCall: false, timeZone },
  ...{
    date,
    start: '10:00',
    minutes: 60,
    allDay: random.chance(0.2),
    guests: [user.email, 'a@x.example', 'A@x.example'],
  },
  repeat: random.chance(0.2)
    ? null
    : { unit: random.pick(['day', 'week', 'month']), every: 1, weekdays: [], until: null, count: random.int(2, 20) },
});

/** A request about one of the coming occurrences of the user's own series, or of what was taken out of them. */
const aimed = (json) => (state, random, setting) => {
  const own = state.events.filter(({ answer, repeat, seriesId }) => !answer && (repeat || seriesId)).slice(-12);
  const coming = occurrencesOf(own, setting.today, addDays(setting.today, 20), setting.timeZone);
  if (coming.length === 0) return undefined;
  const { id, on } = random.pick(coming);
  const which = { on, scope: random.pick(['this', 'this', 'following', 'all']) };
  return { path: { events: id }, json: { ...which, ...json(addDays(on, random.int(-2, 2)), random, setting) } };
};

export const examples = {
  'POST /api/events': (_, random, setting) => ({ json: fields(setting.today, random, setting) }),
  'PUT /api/events/:id': aimed((...given) => ({ fields: fields(...given) })),
  'POST /api/events/:id/move': aimed((date) => ({ date, start: '15:00' })),
  'POST /api/events/:id/resize': aimed(() => ({ minutes: 90 })),
  'DELETE /api/events/:id': aimed(() => ({})),
  'POST /api/undo': ({ lastChange }) => ({ json: { change: lastChange.number } }),
};
