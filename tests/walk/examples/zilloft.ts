import { addDays } from '../../../sites/kit/index.ts';
import { TOUR_TIMES } from '../../../sites/zilloft/showings.ts';

const slot = (random, { today }) => ({
  day: addDays(today, random.int(1, 4)),
  time: random.pick(TOUR_TIMES),
  kind: 'In person',
});

export const examples = {
  'POST /api/tours': ({ homes }, random, setting) => ({
    json: {
      ...slot(random, setting),
      ...{ homeId: random.pick(homes).id, name: 'Ann', email: 'ann@mail.example', phone: '415-555-0142', note: '' },
    },
  }),
  'PATCH /api/tours/:id': ({ tours }, random, setting) => ({
    path: { tours: random.pick(tours).id },
    json: slot(random, setting),
  }),
};
