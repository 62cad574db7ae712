import type { Context, Hono } from 'hono';
import { found, validate, type World } from '../kit/index.ts';
import { type Events, SECTIONS, SignInForm, type State, SubscribeForm } from './model.ts';
import { accountPage, signInPage, subscribedPage, subscribePage } from './pages/account.ts';
import { articlePage } from './pages/article.ts';
import { layout, notFoundPage, type View } from './pages/layout.ts';
import { homePage, searchPage, sectionPage } from './pages/listings.ts';
import { pictureFor } from './pictures.ts';
import { find } from './search.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const show = (c: Context, view: View, status: 200 | 400 | 404 = 200): Response | Promise<Response> =>
    c.html(world.page({ title: `${view.title} | Ledger & Latitude`, body: layout(world, view) }), status);

  app.on('GET', ['/', '/index.html'], (c) => show(c, homePage(state)));
  app.get('/pictures/:file', (c) =>
    c.body(pictureFor(c.req.param('file')), 200, { 'content-type': 'image/svg+xml', 'cache-control': 'max-age=600' }),
  );

  for (const section of SECTIONS) {
    app.get(`/${section}.html`, (c) => {
      record('section_viewed', { section });
      return show(c, sectionPage(state, section));
    });
  }

  app.get('/search.html', (c) => {
    const query = (c.req.query('q') ?? '').trim().slice(0, 200);
    const { hits: results, problem } = find(state.articles, query);
    if (query) record('searched', { query, resultIds: results.map(({ id }) => id) });
    return show(c, searchPage(query, results, problem));
  });

  app.get('/articles/:file', (c) => {
    const article = state.articles.find(({ id }) => `${id}.html` === c.req.param('file'));
    if (!article) return show(c, notFoundPage(), 404);
    const isOpen = !article.subscribersOnly || state.session.signedIn || state.subscriptions.length > 0;
    if (isOpen) record('article_read', { id: article.id });
    return show(c, articlePage(state, article, isOpen));
  });

  app.post('/articles/:id/save', (c) => {
    const { id } = found(state.articles, c.req.param('id'), 'This article is no longer available.');
    if (!state.session.signedIn) return c.redirect(`/gbr/signin.html?next=articles/${id}.html`, 303);
    const wasSaved = state.saved.some((entry) => entry.id === id);
    // The button says what it offered, so that a double click or a stale page does not do the opposite.
    if (c.req.query('to') !== String(wasSaved)) {
      state.saved = wasSaved ? state.saved.filter((entry) => entry.id !== id) : [...state.saved, { id }];
      record(wasSaved ? 'article_unsaved' : 'article_saved', { id });
    }
    return c.redirect(`/gbr/articles/${id}.html`, 303);
  });

  app.get('/signin.html', (c) => show(c, signInPage({ next: c.req.query('next') })));
  app.post('/signin.html', validate('form', SignInForm), (c) => {
    const { email, password, next } = c.req.valid('form');
    if (email !== state.account.email || password !== state.account.password) {
      return show(
        c,
        signInPage({ next, email, error: 'That email address and password do not match an account.' }),
        400,
      );
    }
    state.session.signedIn = true;
    record('signed_in', { email });
    return c.redirect(`/gbr/${next}`, 303);
  });
  app.post('/signout', (c) => {
    state.session.signedIn = false;
    return c.redirect('/gbr/', 303);
  });
  app.get('/account.html', (c) =>
    state.session.signedIn ? show(c, accountPage(state)) : c.redirect('/gbr/signin.html'),
  );

  app.get('/subscribe.html', (c) => show(c, subscribePage({ plan: 'premium', billing: 'monthly', newsletter: 'on' })));
  app.post('/subscribe.html', async (c) => {
    const fields = await c.req.parseBody();
    const { data, error } = SubscribeForm.safeParse(fields);
    if (error) return show(c, subscribePage(fields, error.issues[0]?.message), 400);
    const isRepeat = state.subscriptions.some(
      ({ email, plan, billing }) => email === data.email && plan === data.plan && billing === data.billing,
    );
    if (isRepeat) return show(c, subscribePage(fields, `${data.email} already has this subscription.`), 400);
    const subscription = { ...data, id: world.newId('LL'), newsletter: data.newsletter !== undefined };
    state.subscriptions.push(subscription);
    record('subscribed', { id: subscription.id, plan: subscription.plan });
    return c.redirect('/gbr/welcome.html', 303);
  });
  app.get('/welcome.html', (c) => {
    const latest = state.subscriptions.at(-1);
    return latest ? show(c, subscribedPage(latest)) : c.redirect('/gbr/subscribe.html');
  });

  app.get('*', (c) => show(c, notFoundPage(), 404));
}
