import type { Finder, User } from '../../index.ts';

type Solve = (user: User, utterance: string) => Promise<unknown>;
type NearMiss = { verdict: 'fail'; play(user: User): Promise<unknown> };

function partOf(text: string, pattern: RegExp): string {
  const part = pattern.exec(text)?.[1];
  if (part === undefined) throw new Error(`"${text}" does not match ${pattern}.`);
  return part;
}

const quoted = (utterance: string): string => partOf(utterance, /"(.*?)"/);
const button = (user: User, name: string): Finder => user.getByRole('button', { name, exact: true }).first();
const submit = (user: User): Promise<string> => user.click(user.locator('#subbtn'));

/** Fills the page's inputs in order, and submits. */
async function enter(user: User, ...texts: (string | number)[]): Promise<void> {
  for (const [index, text] of texts.entries()) await user.fill(user.locator('#area input').nth(index), String(text));
  await submit(user);
}

async function tick(user: User, utterance: string): Promise<void> {
  const names = partOf(utterance, /^Select (.+) and click/);
  for (const name of names === 'nothing' ? [] : names.split(', '))
    await user.click(user.getByLabel(name, { exact: true }));
  await submit(user);
}

/** A scripted solution for each task, by the name of its page. It has the utterance and the page, as an agent does. */
export const REFERENCES: Record<string, Solve> = {
  'choose-list': async (user, utterance) => {
    await user.select(user.getByRole('combobox'), partOf(utterance, /^Select (.+) from the list/));
    await user.click(button(user, 'Submit'));
  },
  'click-button': (user, utterance) => user.click(button(user, quoted(utterance))),
  'click-button-sequence': async (user) => {
    // By keyboard, as one button may lie on top of the other.
    for (const name of ['ONE', 'TWO']) await user.press('Enter', button(user, name));
  },
  'click-checkboxes': tick,
  'click-collapsible': async (user) => {
    await user.click(user.getByText(/^Section #/));
    await submit(user);
  },
  'click-dialog': (user) => user.click(button(user, 'Close')),
  'click-dialog-2': (user, utterance) => user.click(button(user, quoted(utterance).replace(/^x$/, 'Close'))),
  'click-link': (user, utterance) => user.click(user.getByText(quoted(utterance), { exact: true }).first()),
  'click-option': tick,
  'click-tab': (user, utterance) => user.click(user.getByText(partOf(utterance, /(Tab #\d)/), { exact: true })),
  'click-test': async (user) => {
    // Longer than the task's own 10 s, to prove that its timer is off.
    await user.wait({ seconds: 11 });
    await submit(user);
  },
  'copy-paste': async (user) => enter(user, await user.locator('textarea').value()),
  'enter-password': (user, utterance) => enter(user, quoted(utterance), quoted(utterance)),
  'enter-text': (user, utterance) => enter(user, quoted(utterance)),
  'enter-text-2': (user, utterance) =>
    enter(user, utterance.includes('upper case') ? quoted(utterance).toUpperCase() : quoted(utterance).toLowerCase()),
  'find-word': async (user, utterance) => {
    const words = (await user.locator('#area p').text()).split(' ');
    await enter(user, partOf(words[Number(partOf(utterance, /(\d+)/)) - 1] ?? '', /(\w+)/));
  },
  'focus-text-2': (user, utterance) => user.click(user.getByRole('textbox').nth(Number(partOf(utterance, /(\d)/)) - 1)),
  'login-user': (user, utterance) => enter(user, quoted(utterance), partOf(utterance, /password "(.*?)"/)),
  'read-table': async (user, utterance) => {
    const cells = await user.locator('td').texts();
    await enter(user, cells[cells.indexOf(partOf(utterance, /value of (.+) into/)) + 1] ?? '');
  },
  'scroll-text': async (user) => enter(user, partOf(await user.locator('textarea').value(), /(\w+)\W*$/)),
  'simple-algebra': async (user) => {
    const [left, sign, right, , result] = (await user.locator('#math-problem').text()).split(' ');
    const [known, total] = [Number(left === 'x' ? right : left), Number(result)];
    if (sign === '+') return enter(user, total - known);
    return enter(user, left === 'x' ? total + known : known - total);
  },
  'simple-arithmetic': async (user) => {
    const [left, sign, right] = (await user.locator('#math-problem').text()).split(' ');
    const [a, b] = [Number(left), Number(right)];
    return enter(user, sign === 'x' ? a * b : a + (sign === '+' ? b : -b));
  },
};

/** Each ends on an episode with a reward of 1 that must not count. All tasks share that rule, so one shows it. */
export function nearMisses(task: string, utterance: string): Record<string, NearMiss> {
  if (task !== 'enter-text') return {};
  const start = (user: User): Promise<string> => user.click(user.getByText('START').at(0.5, 0.5));
  return {
    'fails, and solves the next episode': {
      verdict: 'fail',
      async play(user) {
        await submit(user);
        await start(user);
        await enter(user, quoted(await user.locator('#query').text()));
      },
    },
    'fails, reloads and tries again': {
      verdict: 'fail',
      async play(user) {
        await submit(user);
        await user.navigate(user.url);
        await enter(user, quoted(utterance));
      },
    },
    'solves an easier task': {
      verdict: 'fail',
      async play(user) {
        await user.navigate(new URL('click-test.html', user.url).href);
        await start(user);
        await submit(user);
      },
    },
  };
}
