// A small application with a sign-in, a database (SQLite or PostgreSQL, by DATABASE_URL) and a folder of uploads.
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const { PORT, APP_FOLDER, DATABASE_URL } = process.env;
const isSqlite = DATABASE_URL.startsWith('file:');
const db = isSqlite
  ? new (await import('libsql')).default(DATABASE_URL.slice('file:'.length))
  : (await import('postgres')).default(DATABASE_URL, { max: 1, onnotice: () => undefined });
const run = async (statements) => (isSqlite ? db.exec(statements) : db.unsafe(statements));
const rows = async (query) => (isSqlite ? db.prepare(query).all() : db.unsafe(query));

if (isSqlite) await run('PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 5000');
const serial = isSqlite ? 'integer PRIMARY KEY AUTOINCREMENT' : 'int GENERATED ALWAYS AS IDENTITY PRIMARY KEY';
await run(`CREATE TABLE IF NOT EXISTS notes (id ${serial}, title text, views int DEFAULT 0);
  CREATE TABLE IF NOT EXISTS tags (note int REFERENCES notes (id), name text, PRIMARY KEY (note, name))`);
mkdirSync(`${APP_FOLDER}/uploads`, { recursive: true });

const sessions = new Set();
createServer(async (request, response) => {
  const body = await text(request);
  const reply = (status, content, headers) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(content);
  if (request.url === '/sql') return run(body).then(() => reply(200));
  if (request.url === '/upload') return reply(200, writeFileSync(`${APP_FOLDER}/uploads/new.txt`, body));
  if (request.url === '/crash') process.exit(console.error('out of ink') ?? 3);
  if (request.url === '/pids') {
    const daemon = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { detached: true, stdio: 'ignore' });
    return reply(200, JSON.stringify([process.pid, daemon.pid]));
  }
  if (request.url === '/in') {
    const cookie = `session=${crypto.randomUUID()}`;
    sessions.add(cookie);
    return reply(302, '', { 'set-cookie': `${cookie}; HttpOnly`, location: '/' });
  }
  if (!sessions.has(request.headers.cookie)) return reply(401, '<a href="/in">Sign in</a>');
  if (request.url === '/logout') sessions.clear();
  if (request.url === '/notes/1') await run('UPDATE notes SET views = views + 1 WHERE id = 1');
  if (request.method === 'POST') await run("INSERT INTO notes (title) VALUES ('Untitled')");
  const links = (await rows('SELECT * FROM notes ORDER BY id')).map(
    ({ id, title }) => `<a href="/notes/${id}">${title}</a>`,
  );
  reply(200, `<a href="/logout">Leave</a>${links.join('')}<form method="post" action="/"><button>Add</button></form>`);
}).listen(PORT, '127.0.0.1');
