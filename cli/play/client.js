// A player's side of `skidpad play`. It runs once for every move, so it is plain JavaScript that loads nothing but Node.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { findGame, HOST_VARIABLE } from './games.js';
import { HELP } from './help.js';

const MAX_ACTIONS = 50;
const SCREENSHOT = '--screenshot';

class Refusal extends Error {}

/** Gives the exit status. */
export async function play(/** @type {string[]} */ args) {
  const [player = '', verb = '', ...words] = args;
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => undefined);
  try {
    if (args.length === 0 || args.includes('--help') || args.includes('-h'))
      return say({ ok: true, text: HELP.trim() });
    if (!/^[a-z\d][\w-]{0,39}$/i.test(player))
      throw new Refusal('The first word is a name for the player: up to 40 letters, digits, "_" and "-".');
    return verb === 'start' ? await start(args) : say(await ask(player, callOf(verb, words)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    return 2;
  }
}

/** Leaves a host behind, once that has a task to deal. */
async function start(/** @type {string[]} */ args) {
  const host = fork(fileURLToPath(new URL('../bin.js', import.meta.url)), ['play', ...args], {
    detached: true,
    env: { ...process.env, [HOST_VARIABLE]: '1' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  host.stderr?.pipe(process.stderr);
  const [news] = await Promise.race([once(host, 'message'), once(host, 'close')]);
  if (typeof news !== 'string') return 2;
  host.stderr?.destroy();
  host.disconnect();
  host.unref();
  return say({ ok: true, text: news });
}

/**
 * @param {string} verb
 * @param {string[]} words
 */
export function callOf(verb, words) {
  if (verb === 'finish') {
    const args = { status: 'success', ...(words.length > 0 && { answer: words.join(' ') }) };
    if (words[0]?.startsWith('--') || /^(status|answer)=/.test(words[0] ?? ''))
      throw new Refusal('"finish" takes the answer alone, such as: finish 42, or: finish "INFEASIBLE: it is sold out"');
    return { verb: 'do', actions: [{ name: 'finish', args }] };
  }
  const rest = words.filter((word) => word !== SCREENSHOT);
  const screenshot = rest.length < words.length;
  if (verb === 'do') return { verb, screenshot, actions: actionsIn(rest) };
  if (!['next', 'look', 'stop'].includes(verb))
    throw new Refusal(
      'After the player\'s name comes start, next, do, look, finish or stop. See "skidpad play --help".',
    );
  if (rest.length > 0) throw new Refusal(`"${verb}" does not take ${JSON.stringify(rest[0])}.`);
  return { verb, screenshot };
}

function actionsIn(/** @type {string[]} */ words) {
  /** @type {{ name: string, args: Record<string, string> }[]} */
  const actions = [];
  for (const word of words) {
    const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(word) ?? [];
    const args = actions.at(-1)?.args;
    if (name && args && !Object.hasOwn(args, name)) args[name] = value;
    else if (/^[a-z_]+$/.test(word)) actions.push({ name: word, args: {} });
    else
      throw new Refusal(
        `${JSON.stringify(word)} is neither an action nor a new name=value of one, so nothing was done. Write, for example: do fill target=e7 text="Ann Lee" click target=e9`,
      );
  }
  if (actions.length === 0 || actions.length > MAX_ACTIONS) throw new Refusal(`Give from 1 to ${MAX_ACTIONS} actions.`);
  return actions;
}

/**
 * @param {string} player
 * @param {object} call
 */
async function ask(player, call) {
  const game = findGame(player);
  if (game) {
    const socket = connect(game.port, '127.0.0.1');
    socket.write(`${JSON.stringify({ ...call, token: game.token })}\n`);
    const reply = await text(socket).catch(() => '');
    if (reply.endsWith('\n')) return JSON.parse(reply);
  }
  throw new Refusal(`${player} is in no game: none was started, or it has ended. See "skidpad play --help".`);
}

function say(/** @type {{ ok: boolean, text: string }} */ { ok, text }) {
  // A page's words must not work the terminal.
  console.log(text.replace(/(?![\n\t])\p{Cc}/gu, ''));
  return ok ? 0 : 1;
}
