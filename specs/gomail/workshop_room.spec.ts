import { expect, test, type User } from '../../fixtures/index.ts';
import { WORKSHOPS } from '../../sites/gomail/data/work.ts';
import { mailsIn } from '../../sites/gomail/filing.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { required } from '../../sites/kit/index.ts';
import { threadCalled } from './mailbox.ts';
import { findThread, reader, readMail } from './steps.ts';

const roomIn = (text = ''): string => required(/the (\w+) room/.exec(text)?.[1], 'a room');

test('find the room that a workshop moved to', { tag: ['@easy', '@retrieval', '@search'] }, async ({ trial }) => {
  const mail = await trial.open(gomail);
  const topic = mail.pick(WORKSHOPS);
  const thread = threadCalled(mail.state, `${topic} workshop`);
  const room = roomIn(mailsIn(mail.state, thread).find(({ body }) => body.includes('moving to'))?.body);

  const answerFrom = (folded: number) => async (user: User) => {
    await findThread(user, thread.subject);
    await user.click(reader(user).getByRole('button', { expanded: false }).nth(folded));
    await user.answer(roomIn(await reader(user).getByRole('article').first().text()));
  };

  await trial.attempt({
    goal: `According to my mail, which room will the ${topic.toLowerCase()} workshop be held in? Answer with the room's name only.`,
    reference: answerFrom(1),
    wrong: {
      'gives the room in the invitation': { verdict: 'fail', play: answerFrom(0) },
      'gives the room in the last mail': {
        verdict: 'fail',
        play: async (user) => {
          await findThread(user, thread.subject);
          await user.answer(roomIn(await readMail(user)));
        },
      },
    },
  });

  await trial.check('opened the conversation', { essential: true, weight: 0 }, () =>
    expect(mail).toHaveEvent('thread_viewed', { id: thread.id }),
  );
  await trial.check('names the room that it moved to', () =>
    expect(trial).toHaveAnswer({ kind: 'text', value: room, alternatives: [`${room} room`, `the ${room} room`] }),
  );
});
