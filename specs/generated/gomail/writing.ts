import { defineCreation, defineOperation, expect, say } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import type { Contact, Mail, Message, Thread } from '../../../sites/gomail/model.ts';
import { button } from '../../finders.ts';
import { STRAY_DRAFTS, sentMails } from '../../gomail/mailbox.ts';
import { compose, pickContact, respond, send } from '../../gomail/steps.ts';
import { chooseMoment, drawMoment, spoken } from './filing.ts';
import { conversations, firstMail, isFromContact, type Mailbox, mailsOf } from './kinds.ts';

const REPLIES = [
  'Thanks, I will look into it',
  'Let us talk about this in person',
  'Sorry for the slow answer. I agree',
  'Could you send me the details again?',
  'I have passed this on',
  'No objections from me',
];
const NOTES = [
  ['Keys', 'The spare keys are with the front desk'],
  ['Slides', 'Please add your part before the rehearsal'],
  ['Congratulations', 'I just heard the news, and I am delighted'],
  ['Timesheet', 'A gentle reminder to fill in your hours'],
  ['Coffee', 'Do you have time to catch up soon?'],
] as const;

const ONE_MAIL = { ...STRAY_DRAFTS, mails: { add: 1 } };
const recipientsOf = ({ to, cc, bcc }: Pick<Message, 'to' | 'cc' | 'bcc'>): string[] => [...to, ...cc, ...bcc].sort();
const figuresIn = (text: string): string[] => text.match(/\d+/g) ?? [];

/** With a single mail in it, there is no doubt which one is meant. */
const isOneMail = (world: Mailbox & { target: Thread }): boolean =>
  mailsOf(world, world.target).length === 1 && firstMail(world, world.target).from.email !== world.state.owner.email;

const namesakeOf = ({ state }: Mailbox, contact: Contact): Contact | undefined =>
  state.contacts.find((other) => other !== contact && other.name.split(' ')[0] === contact.name.split(' ')[0]);

const othersOn = ({ state }: Mailbox, mail: Mail): string[] =>
  recipientsOf(mail).filter((one) => one !== state.owner.email);

export const reply = defineOperation(conversations, {
  done: 'the reply is sent',
  fits: (world) => isOneMail(world) && isFromContact(world, world.target),
  values({ random, ...world }) {
    const hasOthers = othersOn(world, firstMail(world, world.target)).length > 0;
    return { text: random.pick(REPLIES), isToAll: hasOthers && random.chance(0.6) };
  },
  says: ({ it, values: { text, isToAll } }) =>
    isToAll
      ? [say`reply to everyone on ${it} with "${text}"`, say`answer ${it} with "${text}", keeping everyone on it`]
      : [say`reply "${text}" to ${it}, copying nobody`, say`answer ${it} with "${text}", to its sender only`],
  async play(user, { values }) {
    await respond(user, values.isToAll ? 'Reply all' : 'Reply', { body: values.text });
    await send(user);
  },
  check({ values, ...world }) {
    const mail = firstMail(world, world.target);
    const sent = sentMails(world.site).filter(({ threadId }) => threadId === mail.threadId);
    const wanted = [mail.from.email, ...(values.isToAll ? othersOn(world, mail) : [])].sort();
    expect(sent.map((one) => othersOn(world, { ...mail, ...one }))).toEqual([wanted]);
    expect(sent.map(({ body }) => body)).toSay({
      all: [{ kind: 'words', value: values.text }],
      sender: world.setting.user.name,
    });
    expect(figuresIn(mail.subject)).toEqual(expect.arrayContaining(figuresIn(sent[0]?.subject ?? '')));
  },
  mayChange: () => ONE_MAIL,
  misses: {
    'answers the wrong people': ({ values, ...world }) =>
      othersOn(world, firstMail(world, world.target)).length > 0 ? { ...values, isToAll: !values.isToAll } : undefined,
  },
});

export const forward = defineOperation(conversations, {
  done: 'it is forwarded',
  fits: isOneMail,
  values: ({ random, ...world }) =>
    random.pick(world.state.contacts.filter(({ email }) => email !== firstMail(world, world.target).from.email)),
  says: ({ it, values }) => [say`forward ${it} to ${values.name}`, say`forward ${it} to my contact ${values.name}`],
  async play(user, { values }) {
    await respond(user, 'Forward');
    await pickContact(user, values.name);
    await send(user);
  },
  check({ values, ...world }) {
    const { id, fileIds, subject } = firstMail(world, world.target);
    const sent = sentMails(world.site).filter(({ origin }) => origin?.mailId === id);
    expect(sent).toMatchObject([{ recipients: [values.email], fileIds }]);
    expect(sent.map(({ body }) => body)).toSay({ sender: world.setting.user.name });
    expect(figuresIn(subject)).toEqual(expect.arrayContaining(figuresIn(sent[0]?.subject ?? '')));
  },
  mayChange: () => ONE_MAIL,
  misses: { 'sends it to a namesake': ({ values, ...world }) => namesakeOf(world, values) },
});

export const scheduleMail = defineCreation(gomail, {
  done: 'the mail is scheduled',
  values({ state, today, random }) {
    const [subject, body] = random.pick(NOTES);
    return { contact: random.pick(state.contacts), subject, body, at: drawMoment(today, random) };
  },
  says: ({ values: { contact, subject, body, at } }) => [
    say`schedule an email to ${contact.name} for ${spoken(at)}, with the subject "${subject}" and the text "${body}"`,
    say`have an email go out to ${contact.name} at ${spoken(at)}, saying "${body}" under the subject "${subject}"`,
  ],
  async play(user, { values: { contact, subject, body, at } }) {
    await compose(user, { subject, body });
    await pickContact(user, contact.name);
    await user.click(button(user, 'Schedule delivery'));
    await chooseMoment(user, at);
  },
  check({ values: { contact, subject, body, at }, added, setting }) {
    const [mail] = added('scheduled');
    expect([mail && recipientsOf(mail), mail?.at]).toEqual([[contact.email], at]);
    expect(mail?.subject).toSay({ all: [{ kind: 'words', value: subject, beside: 'nothing' }] });
    expect(mail?.body).toSay({ all: [{ kind: 'words', value: body }], sender: setting.user.name });
  },
  mayChange: () => ({ ...STRAY_DRAFTS, scheduled: { add: 1 } }),
  misses: {
    'sends it at once':
      ({ values: { contact, subject, body } }) =>
      async (user) => {
        await compose(user, { to: [contact.email], subject, body });
        await send(user);
      },
  },
});
