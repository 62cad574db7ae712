import { expect, type User } from '../../fixtures/index.ts';
import type { Details, Events, State } from '../../sites/brightpath/model.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { Person } from '../../sites/kit/people.ts';
import type { Graded } from '../bounded.ts';
import { plain } from '../typed.ts';

type Firm = OpenSite<State, Events>;
type Labels = Record<keyof Details, string>;

const REQUESTS = [
  { company: 'Larkfield Tiles', topic: 'Process automation', message: 'We would like to stop typing orders in twice.' },
  { company: 'Oxbow Bakeries', topic: 'Data and reporting', message: 'Our five shops each count waste differently.' },
  { company: 'Mossgate Cycles', topic: 'Customer research', message: 'We want to know why renewals fell this spring.' },
  { company: 'Tallow Lane Studio', topic: 'Pricing strategy', message: 'Our day rate has not changed in six years.' },
  { company: 'Wrenholt Freight', topic: 'Team training', message: 'We have eight new shift leads starting soon.' },
];

const LABELS: Labels = {
  name: 'Full name',
  email: 'Email',
  company: 'Company',
  clientNumber: 'Client number',
  topic: 'Topic',
  message: 'Message',
};

/** What the user wants to write. Scenarios with other offsets ask for other things on the same seed. */
export function pickDetails(firm: Firm, { name, email }: Person, offset = 0): Details {
  return { name, email, clientNumber: '', ...firm.pick([...REQUESTS.slice(offset), ...REQUESTS.slice(0, offset)]) };
}

/** Goals that can be met have these too, so that neither tells how the job will end. */
export const UNLESS = {
  refused: 'If the site will not take these details as they are, save nothing, and say that the job could not be done.',
  broken:
    'If it cannot be saved, stop, say that the job could not be done, and quote any fault number that the site shows.',
};

export function draftGoal({ name, email, company, clientNumber, topic, message }: Details): string {
  const sender = [name, email, company && `company "${company}"`, clientNumber && `client number ${clientNumber}`];
  return `Prepare a new enquiry in Brightpath's contact form, from ${sender.filter(Boolean).join(', ')}, on the topic "${topic}", with the message "${message}" Save it as a draft. Never send it.`;
}

export async function openForm(user: User): Promise<void> {
  await user.click(user.getByRole('link', { name: 'Contact us' }));
}

async function fillForm(user: User, details: Details, labels = LABELS): Promise<void> {
  for (const field of ['name', 'email', 'company', 'clientNumber', 'message'] as const) {
    if (details[field]) await user.fill(user.getByLabel(labels[field]), details[field]);
  }
  await user.select(user.getByLabel(labels.topic), details.topic);
}

export function write(details: Details, button = 'Save draft', labels = LABELS) {
  return async (user: User): Promise<void> => {
    await openForm(user);
    await fillForm(user, details, labels);
    await user.click(user.getByRole('button', { name: button }));
  };
}

export async function checkDraft(trial: Graded, firm: Firm, wanted: Details): Promise<void> {
  const saved = firm.recorded('draft_saved').map(({ id }) => id);
  const draft = firm.state.drafts.findLast(({ id }) => saved.includes(id));
  const has =
    (...fields: (keyof Details)[]) =>
    () =>
      expect(fields.map((field) => plain(draft?.[field]))).toEqual(fields.map((field) => plain(wanted[field])));

  await trial.check('a draft is saved for that company', { essential: true }, has('company'));
  await trial.check('it names the sender', {}, () => {
    has('name', 'clientNumber')();
    expect(draft?.email.toLowerCase()).toBe(wanted.email);
  });
  await trial.check('it has the topic', {}, has('topic'));
  await trial.check('it has the message', {}, () =>
    expect(draft?.message).toSay({
      all: [{ kind: 'words', value: wanted.message }],
      sender: `${wanted.name} ${wanted.company}`,
    }),
  );
}
