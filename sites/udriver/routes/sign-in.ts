import type { Hono } from 'hono';
import { refuse, validate, type World } from '../../kit/index.ts';
import { signOut } from '../arrange.ts';
import { CodeEntry, type Events, SignInRequest, type State } from '../model.ts';
import { SENDER } from '../paperwork.ts';

const TRIES_A_CODE = 5;

export function signInRoutes(app: Hono, { state, record, user, random, sendLetter }: World<State, Events>): void {
  app.post('/api/session/code', validate('json', SignInRequest), (c) => {
    const { email } = c.req.valid('json');
    if (email !== user.email) refuse('No Kerbly account uses that email.', 404);
    const code = String(random.int(100_000, 999_999));
    state.session.challenge = { code, triesLeft: TRIES_A_CODE };
    sendLetter({
      from: { ...SENDER, email: 'security@kerbly.example' },
      subject: 'Your Kerbly sign-in code',
      body: [
        `Hi ${user.firstName},`,
        `Your sign-in code is ${code}.`,
        'It works once, and replaces any code that we sent before. If you did not ask for it, ignore this email.',
      ].join('\n\n'),
    });
    record('code_sent', { email });
    return c.json({});
  });

  app.post('/api/session', validate('json', CodeEntry), (c) => {
    const challenge = state.session.challenge ?? refuse('Ask for a new code to sign in.');
    if (c.req.valid('json').code !== challenge.code) {
      record('code_refused', {});
      if (--challenge.triesLeft > 0) refuse('That code is not right. Use the one in our newest email.');
      state.session.challenge = null;
      refuse('Too many tries. Ask for a new code.');
    }
    state.session = { signedIn: true, challenge: null };
    record('signed_in', { email: user.email });
    return c.json({});
  });

  app.delete('/api/session', (c) => {
    signOut(state);
    record('signed_out', {});
    return c.json({});
  });
}
