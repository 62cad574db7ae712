import { createServer } from 'node:http';
import { type Browser, type BrowserContext, type Cookie, request } from '@playwright/test';
import { listen } from '../../../sites/kit/listen.ts';
import type { App } from './definition.ts';

const LOOPBACK = ['127.0.0.1', 'localhost'];
const SIGN_IN_STEP_MS = 30_000;

type Stored = Awaited<ReturnType<BrowserContext['storageState']>>;

/** A session, and how the page that signing in led to answers one who has it. */
export interface SignedIn {
  stored: Stored;
  landing: string;
  status: number;
}

export async function signIn(app: App, url: string, browser: Browser): Promise<SignedIn> {
  const context = await browser.newContext({ baseURL: url });
  try {
    context.setDefaultTimeout(SIGN_IN_STEP_MS);
    const page = await context.newPage();
    await app.signIn?.({ page, url });
    await page.waitForLoadState();
    const stored = await context.storageState({ indexedDB: true });
    if (stored.cookies.length + stored.origins.length === 0)
      throw new Error('it left no cookie and nothing in storage. Wait in it until the application has answered.');
    const landing = page.url().startsWith(new URL('/', url).href) ? page.url() : url;
    return { stored, landing, status: await statusOf(landing, stored) };
  } finally {
    await context.close();
  }
}

/** An agent may have signed out, of a session that no snapshot holds. */
export async function isStillSignedIn({ stored, landing, status }: SignedIn): Promise<boolean> {
  return (await statusOf(landing, stored)) === status;
}

async function statusOf(url: string, storageState: Stored): Promise<number> {
  const client = await request.newContext({ storageState });
  try {
    return (await client.get(url, { maxRedirects: 0 })).status();
  } finally {
    await client.dispose();
  }
}

/** Adds a session to what the context has. */
export async function giveSession(context: BrowserContext, { stored }: SignedIn): Promise<void> {
  if (stored.origins.length === 0) return context.addCookies(stored.cookies);
  const { cookies, origins } = await context.storageState({ indexedDB: true });
  await context.setStorageState({
    cookies: [...cookies, ...stored.cookies],
    origins: [...origins, ...stored.origins],
  });
}

/**
 * The way in for an agent with a browser of its own: an address that sets the session's cookies and leads to the start
 * page. It can, on this machine, since a cookie is for every port of its host.
 */
export interface Door {
  url: string;
  /** Whether the whole session goes through it. */
  handsOver: boolean;
  wasUsed: boolean;
  close(): Promise<void>;
}

export async function openDoor(startUrl: string, sessions: SignedIn[]): Promise<Door> {
  const start = new URL(startUrl);
  const hostname = LOOPBACK.includes(start.hostname) ? start.hostname : '127.0.0.1';
  const cookies = sessions.flatMap(({ stored }) => stored.cookies);
  const ours = cookies.filter(({ domain }) => domain === hostname);
  const path = `/${crypto.randomUUID()}`;
  const server = createServer(({ url }, response) => {
    if (url !== path) return void response.writeHead(404).end();
    door.wasUsed = true;
    response.writeHead(302, { location: start.href, 'set-cookie': ours.map(cookieHeader) }).end();
  });
  const { port, close } = await listen(server);
  const handsOver = ours.length === cookies.length && sessions.every(({ stored }) => stored.origins.length === 0);
  const door = { url: `http://${hostname}:${port}${path}`, handsOver, wasUsed: false, close };
  return door;
}

function cookieHeader({ name, value, path, httpOnly, secure, sameSite }: Cookie): string {
  const flags = [httpOnly && 'HttpOnly', secure && 'Secure', (secure || sameSite !== 'None') && `SameSite=${sameSite}`];
  return [`${name}=${value}`, `Path=${path}`, ...flags.filter(Boolean)].join('; ');
}
