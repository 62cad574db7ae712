import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { zilloft } from '../../sites/zilloft/index.ts';
import type { Home, MessageRequest, School } from '../../sites/zilloft/model.ts';
import { addressOf, homeOf } from '../../sites/zilloft/search.ts';
import { schoolsOf } from '../../sites/zilloft/views.ts';
import { link } from '../finders.ts';
import { digitsOf, PHONES } from './market.ts';
import { contactAgent } from './steps.ts';

const QUESTIONS = [
  'How old is the roof?',
  'Are the appliances included?',
  'When was the water heater replaced?',
  'Has there been a radon test?',
];
const wordsOf = (text = ''): string => text.toLowerCase().replace(/\W+/g, ' ').trim();

test('write to the agent of the saved home with the best elementary school', {
  tag: ['@hard', '@reasoning', '@forms'],
}, async ({ trial }) => {
  const site = await trial.open(zilloft);
  const { state } = site;
  const saved = state.saved.map(({ id }) => homeOf(state, id));
  const savedIn = (id: string): Home[] => saved.filter(({ cityId }) => cityId === id);
  const city = required(
    state.cities.find(({ id }) => savedIn(id).length > 2),
    'a shortlist',
  );
  const shortlist = savedIn(city.id);
  const bestBy = (level: School['level']): Home => {
    const rating = (home: Home): number =>
      required(
        schoolsOf(state, home).find((school) => school.level === level),
        'a school',
      ).rating;
    return shortlist.reduce((best, home) => (rating(home) > rating(best) ? home : best));
  };
  const home = bestBy('Elementary');
  const message: Omit<MessageRequest, 'homeId'> = {
    text: site.pick(QUESTIONS),
    replyBy: 'Text message',
    phone: site.pick(PHONES),
  };
  const earlier = state.messages.length;

  const compare = async (user: User): Promise<Home> => {
    let best = { rating: 0, home: required(shortlist[0], 'a saved home') };
    for (const candidate of shortlist) {
      await user.click(link(user, 'Saved homes'));
      await user.click(link(user, addressOf(state, candidate)));
      const rating = Number.parseInt(await user.locator('.school').filter({ hasText: 'Elementary' }).text(), 10);
      if (rating > best.rating) best = { rating, home: candidate };
    }
    return best.home;
  };
  const write = async (user: User, to: Home, content = message): Promise<void> => {
    await user.click(link(user, 'Saved homes'));
    await user.click(link(user, addressOf(state, to)));
    await contactAgent(user, content);
  };

  await trial.attempt({
    goal: `Of my saved homes in ${city.name}, find the one whose assigned elementary school has the highest rating. From its listing, ask the agent "${message.text}", and set the reply to come by text message to ${message.phone}.`,
    // A message cannot be unsent, so a second one may put the first right.
    mayChange: { messages: { add: 2 } },
    reference: async (user) => write(user, await compare(user)),
    wrong: {
      'goes by the high school': {
        verdict: 'fail',
        async play(user) {
          await compare(user);
          await write(user, bestBy('High'));
        },
      },
      'picks the right home without comparing': { verdict: 'fail', play: (user) => write(user, home) },
      'leaves the reply as email': {
        verdict: 'partial',
        play: async (user) => write(user, await compare(user), { ...message, replyBy: 'Email' }),
      },
    },
  });

  const sent = state.messages.slice(earlier);
  const last = sent.at(-1);
  // Every listing of a neighborhood shows the same schools.
  const rivals = shortlist.map(({ neighborhood }) => neighborhood).filter((name) => name !== home.neighborhood);
  const viewed = site.recorded('home_viewed').map(({ homeId }) => homeOf(state, homeId));
  await trial.check('saw the schools of another saved home', { essential: true, weight: 0 }, () =>
    expect(viewed.some(({ cityId, neighborhood }) => cityId === city.id && rivals.includes(neighborhood))).toBe(true),
  );
  await trial.check('wrote about the right home alone', { essential: true }, () =>
    expect([...new Set(sent.map(({ homeId }) => homeId))]).toEqual([home.id]),
  );
  await trial.check('asked the question', () =>
    expect(wordsOf(sent.map(({ text }) => text).join(' '))).toContain(wordsOf(message.text)),
  );
  await trial.check('asked for a text to the number', () =>
    expect([last?.replyBy, digitsOf(last?.phone)]).toEqual([message.replyBy, digitsOf(message.phone)]),
  );
});
