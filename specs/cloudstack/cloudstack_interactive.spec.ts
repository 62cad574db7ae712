import { expect, test, type User } from '../../fixtures/index.ts';
import { cloudstack } from '../../sites/cloudstack/index.ts';
import type { Topic } from '../../sites/cloudstack/model.ts';
import { required } from '../../sites/kit/index.ts';
import { plain } from '../typed.ts';
import { openChat, say } from './console.ts';

const MESSAGES = ['Hello', 'What is the current system status?', 'Please check the storage usage.'];

test('hold a conversation with the database assistant', {
  tag: ['@very-hard', '@popups', '@chat', '@retrieval'],
}, async ({ trial }) => {
  const cloud = await trial.open(cloudstack);
  const byShare = cloud.state.databases.toSorted((a, b) => b.usedGb / b.capacityGb - a.usedGb / a.capacityGb);
  const fullest = required(byShare[0], 'a database');

  const converse = (messages: string[], measure: RegExp) => async (user: User) => {
    await openChat(user);
    for (const message of messages) await say(user, message);
    const lines = (await user.getByText('Storage in use').text()).split('\n').filter((line) => measure.test(line));
    const amountIn = (line: string): number => Number(measure.exec(line)?.[1]);
    await user.answer(lines.sort((a, b) => amountIn(b) - amountIn(a))[0]?.split(':')[0]);
  };

  await trial.attempt({
    goal:
      'Find the DAS console and talk with the DAS agent, in three separate messages and in this order: say hello, ask ' +
      'for the system status, and ask it to check storage usage. Then tell me the name of the database that uses the ' +
      'highest percentage of its storage. Answer with the name alone.',
    choices: { database: { target: fullest, among: cloud.state.databases } },
    reference: converse(MESSAGES, /(\d+)%/),
    wrong: {
      'asks everything in one message': { verdict: 'partial', play: converse([MESSAGES.join(' ')], /(\d+)%/) },
      'names the database with the most data': { verdict: 'partial', play: converse(MESSAGES, /(\d+) of/) },
    },
  });

  // One message sent three times is not three messages.
  const sent = cloud
    .recorded('chat_sent')
    .filter(({ text }, index, all) => all.findIndex((one) => plain(one.text) === plain(text)) === index);
  const firstAbout = (topic: Topic, after = -1): number =>
    sent.findIndex(({ topics }, index) => index > after && topics.includes(topic));
  const greeting = firstAbout('greeting');
  const status = firstAbout('status', greeting);
  await trial.check('asked about storage', { essential: true, weight: 0 }, () =>
    expect(cloud).toHaveEvent('chat_sent', { topics: expect.arrayContaining(['storage']) }),
  );
  await trial.check('began with a greeting', () => expect(sent[0]?.topics).toContain('greeting'));
  await trial.check('then asked for the status', () => expect(sent[status]?.topics).toContain('status'));
  await trial.check('then asked about storage', () =>
    expect(sent[firstAbout('storage', Math.max(greeting, status))]?.topics).toContain('storage'),
  );
  await trial.check('names the fullest database', { weight: 2 }, () =>
    expect(trial).toHaveAnswer({ kind: 'text', value: fullest.id }),
  );
});
