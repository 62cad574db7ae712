// A stand-in for your application. Delete this folder once you have a scenario of your own.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const fresh = () => [{ id: 1, title: 'Water the ferns' }];
const escaped = (words) => words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
let todos = fresh();

createServer(async (request, response) => {
  const route = `${request.method} ${request.url}`;
  const form = new URLSearchParams(await text(request));
  if (route === 'GET /test/state') return response.end(JSON.stringify({ todos }));
  if (route === 'POST /test/reset') todos = fresh();
  if (route === 'POST /todos') todos.push({ id: (todos.at(-1)?.id ?? 0) + 1, title: form.get('title') ?? '' });
  if (route === 'POST /delete') todos = todos.filter(({ id }) => String(id) !== form.get('id'));
  if (request.method === 'POST') return response.writeHead(303, { location: '/' }).end();

  const items = todos.map(({ id, title }) => `<li>${escaped(title)} <button name="id" value="${id}">Delete</button>`);
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<!doctype html><title>Todos</title>
    <h1>Todos</h1><form method="post" action="/delete"><ul>${items.join('')}</ul></form>
    <form method="post" action="/todos"><input name="title" aria-label="New todo"> <button>Add</button></form>`);
}).listen(4517, 'localhost');
