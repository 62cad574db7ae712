import { once } from 'node:events';
import WebSocket from 'ws';

/** A client of `skidpad env`. A reply gives its data, and an error is thrown with its code first. */
export async function connectTo(url, options) {
  const socket = new WebSocket(`${url}/ws`, options);
  await once(socket, 'open');
  const send = async (text) => {
    socket.send(text);
    const { type, data } = JSON.parse((await once(socket, 'message'))[0]);
    if (type === 'error') throw new Error(`${data.code}: ${data.message}`);
    if (type === 'observation') client.seen = data.observation;
    return data;
  };
  const ask = (type, data) => send(JSON.stringify({ type, data }));
  const client = {
    ...{ socket, send, ask, seen: undefined },
    reset: (options) => ask('reset', { html: false, screenshot: false, ...options }),
    step: (action) => ask('step', { action }),
    /** The bid of the element of this name in the latest tree, in quotes. */
    bid: (name) => JSON.stringify(new RegExp(String.raw`\[(\w+)\] \w+ "${name}"`).exec(client.seen.axtree_txt)[1]),
    click: (name) => client.step(`click(${client.bid(name)})`),
  };
  return client;
}
