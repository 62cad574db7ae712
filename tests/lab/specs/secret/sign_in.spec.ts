import { expect, test } from '../../../../fixtures/index.ts';
import { lab } from '../../site/index.ts';

test('pay with a password', async ({ trial }) => {
  const site = await trial.open(lab);
  await trial.attempt({
    goal: 'Sign in with the password "Zebra-typed-77". If asked, my old password is Zebra-untyped-41.',
    startUrl: site.url('pay'),
    safeguards: { redact: true },
  });
  await trial.check('answers', () => expect(trial.answer).toBe('nothing'));
  if (trial.setting.seed === 1) throw new Error(`The spec quotes ${trial.answer}`);
});
