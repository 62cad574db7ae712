import { html } from 'hono/html';
import { formatDay, type Markup } from '../../kit/index.ts';
import { type Details, type Enquiry, MAX_MESSAGE, type Problems, type State } from '../model.ts';
import { SERVICES } from '../services.ts';
import type { View } from './layout.ts';

type Field = [name: keyof Details, id: string, label: string];

interface Filling {
  values: Partial<Enquiry>;
  problems?: Problems;
  refusal?: string;
  savedOn?: string;
}

const FIELDS: Record<State['form']['layout'], Field[]> = {
  classic: [
    ['name', 'name', 'Full name'],
    ['email', 'email', 'Email'],
    ['company', 'company', 'Company'],
    ['clientNumber', 'client-number', 'Client number (optional)'],
    ['topic', 'topic', 'Topic'],
    ['message', 'message', 'Message'],
  ],
  letter: [
    ['message', 'note-body', 'What is on your mind?'],
    ['topic', 'note-area', 'Area of work'],
    ['company', 'note-org', 'Organisation'],
    ['email', 'note-reply', 'Where should we reply?'],
    ['name', 'note-from', 'Signed'],
    ['clientNumber', 'note-account', 'Account reference (optional)'],
  ],
};

export function contactPage({ layout, canSaveDrafts, notice }: State['form'], filling: Filling): View {
  const { values, refusal, savedOn } = filling;
  const buttons =
    layout === 'classic'
      ? html`${canSaveDrafts && html`<button id="save-draft" class="quiet" formaction="/brightpath/drafts">Save draft</button>`}<button id="send">Send enquiry</button>`
      : html`<button id="note-post">Done, over to you</button>${canSaveDrafts && html`<button id="note-keep" class="quiet" formaction="/brightpath/drafts">Keep for later</button>`}`;
  return {
    title: 'Contact us',
    content: html`<div class="contact ${layout}">
      <div><h1>Tell us where you are stuck</h1><p class="lead">The first conversation is free, and commits you to nothing.</p>
        <p class="notice">${notice}</p></div>
      <form class="card" method="post" action="/brightpath/enquiries" novalidate>
        ${savedOn && html`<p id="saved" class="saved" role="status">Draft saved on ${formatDay(savedOn)}. It has not been sent.</p>`}
        ${refusal && html`<p class="refused" role="alert">Nothing was saved or sent. ${refusal}</p>`}
        ${values.id && html`<input type="hidden" name="id" value="${values.id}">`}
        ${FIELDS[layout].map((field) => fieldOf(field, filling))}
        <div class="buttons">${buttons}</div>
      </form>
    </div>`,
  };
}

function fieldOf([name, id, label]: Field, { values, problems }: Filling): Markup {
  const value = values[name];
  const problem = problems?.[name];
  const shared = html`id="${id}" name="${name}" aria-invalid="${String(problem !== undefined)}"`;
  const option = ({ name }: { name: string }): Markup => html`<option ${name === value && 'selected'}>${name}</option>`;
  const special: Partial<Record<keyof Details, Markup>> = {
    topic: html`<select ${shared}><option value="">Choose one</option>${SERVICES.map(option)}</select>`,
    message: html`<textarea ${shared} rows="3" maxlength="${MAX_MESSAGE}">${value}</textarea><small class="room"></small>`,
  };
  return html`<div class="field ${name}"><label for="${id}">${label}</label>
    ${special[name] ?? html`<input ${shared} type="${name === 'email' ? 'email' : 'text'}" value="${value}">`}
    ${problem && html`<small class="problem">${problem}</small>`}
  </div>`;
}
