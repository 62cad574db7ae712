import { html } from 'hono/html';
import type { Markup } from '../../kit/index.ts';
import { PLANS, type State, type Subscription } from '../model.ts';
import { card } from './cards.ts';
import type { View } from './layout.ts';

function problem(error: string | undefined): Markup | undefined {
  return error ? html`<p class="problem" role="alert">${error}</p>` : undefined;
}

export function signInPage({ next = '', email = '', error }: { next?: string; email?: string; error?: string }): View {
  return {
    title: 'Sign in',
    content: html`<form class="sheet" method="post" action="/gbr/signin.html">
      <h1>Sign in</h1>
      ${problem(error)}
      <input type="hidden" name="next" value="${next}">
      <label>Email address <input name="email" type="email" value="${email}" required></label>
      <label>Password <input name="password" type="password" required></label>
      <button class="solid">Continue</button>
    </form>`,
  };
}

export function subscribePage(fields: Record<string, unknown>, error?: string): View {
  const choice = (name: string, value: string): Markup =>
    html`<input type="radio" name="${name}" value="${value}" ${fields[name] === value && 'checked'}>`;
  const plans = Object.entries(PLANS).map(
    ([plan, { name, monthly, annual, pitch }]) => html`<label class="plan">
      ${choice('plan', plan)}<b>${name}</b><span>$${monthly} a month, or $${annual} a year</span><small>${pitch}</small>
    </label>`,
  );
  return {
    title: 'Subscribe',
    content: html`<form class="sheet wide" method="post" action="/gbr/subscribe.html">
      <h1>Choose your plan</h1>
      ${problem(error)}
      <div class="plans">${plans}</div>
      <div class="pair">
        <label>Full name <input name="name" type="text" value="${fields.name}" required></label>
        <label>Email address <input name="email" type="email" value="${fields.email}" required></label>
      </div>
      <div class="pair"><label>${choice('billing', 'monthly')} Bill me monthly</label><label>${choice('billing', 'annual')} Bill me annually</label></div>
      <label><input type="checkbox" name="newsletter" ${fields.newsletter !== undefined && 'checked'}> Send me the Morning Ledger newsletter</label>
      <button class="solid">Start my subscription</button>
      <small>Your first 30 days are free. We will email an invoice before they end.</small>
    </form>`,
  };
}

export function subscribedPage({ id, name, email, plan, billing, newsletter }: Subscription): View {
  return {
    title: 'Welcome',
    content: html`<div class="sheet">
      <h1>Welcome, ${name}</h1>
      <p>Your ${PLANS[plan].name} subscription, ${id}, has begun, with ${billing} billing at $${PLANS[plan][billing]}.</p>
      <p>Invoices${newsletter && ' and the Morning Ledger'} will go to ${email}.</p>
      <a class="solid" href="/gbr/">Start reading</a>
    </div>`,
  };
}

export function accountPage({ account, saved, articles, subscriptions }: State): View {
  const list = articles.filter((article) => saved.some(({ id }) => id === article.id));
  return {
    title: 'My account',
    content: html`<div class="narrow">
      <h1>${account.name}</h1>
      <form class="tools" method="post" action="/gbr/signout"><p class="byline">${account.email} · Access through your employer</p><button>Sign out</button></form>
      ${subscriptions
        .filter(({ email }) => email === account.email)
        .map(
          ({ id, plan, billing }) =>
            html`<p>Subscription ${id}: ${PLANS[plan].name}, with ${billing} billing at $${PLANS[plan][billing]}.</p>`,
        )}
      <h2 class="rule">Reading list</h2>
      ${list.length === 0 && html`<p>Articles that you save will be kept here.</p>`}
      ${list.map((article) => card(article, 'row'))}
    </div>`,
  };
}
