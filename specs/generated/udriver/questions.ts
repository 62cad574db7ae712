import { defineQuestion, say } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { factIn } from '../../finders.ts';
import { tripFact } from '../../udriver/steps.ts';
import { pastRides } from './kinds.ts';

export const driversName = defineQuestion(pastRides, {
  about: "the driver's name",
  says: ({ it }) => [say`who was the driver of ${it}?`, say`what is the name of the driver of ${it}?`],
  answer: ({ target }) => ({ kind: 'text', value: required(target.driver, 'a driver').name }),
  read: async (user) => factIn(await user.getByText('★').text(), /^\S+/),
});

export const licensePlate = defineQuestion(pastRides, {
  about: 'the license plate',
  says: ({ it }) => [say`what was the license plate of the car on ${it}?`, say`which plate did the car have on ${it}?`],
  answer({ target }) {
    const { plate } = required(target.driver, 'a driver');
    return { kind: 'text', value: plate, alternatives: [plate.replace(' ', ''), plate.replace(' ', '-')] };
  },
  read: async (user) => factIn(await user.locator('.tile small').text(), /[A-Z]{3} \d{4}/),
});

export const confirmationCode = defineQuestion(pastRides, {
  about: 'the confirmation code',
  says: ({ it }) => [say`what is the confirmation code of ${it}?`],
  answer: ({ target }) => ({ kind: 'text', value: target.confirmation }),
  read: (user) => tripFact(user, 'Confirmation'),
});
