import { cpSync } from 'node:fs';
import { defineApp } from '../../../fixtures/index.ts';
import { PACKAGES } from './packages.ts';
import { type Cms, TRACES } from './tables.ts';

const MANAGE = new URL('./site/manage.py', import.meta.url);
const ACCOUNT = { username: 'nora', password: 'quiet-reading-room' };

export default defineApp<Cms>({
  id: 'wagtail',
  install: { pip: PACKAGES },
  setUp: ({ folder }) => cpSync(new URL('.', MANAGE), folder, { recursive: true }),
  start: ({ folder, port }) => ['python', `${folder}/manage.py`, 'runserver', '--noreload', `127.0.0.1:${port}`],
  url: '/admin/',
  ready: '/static/wagtailadmin/css/core.css',
  database: { sqlite: 'site.db' },
  files: 'media',
  seed: ({ run, folder }) => run(['python', `${folder}/manage.py`, 'seed']),
  // By requests, as Wagtail's pages cache icons in local storage, which no agent's own browser can be handed.
  async signIn({ page }) {
    await page.request.get('/admin/login/');
    const token = (await page.context().cookies()).find(({ name }) => name === 'csrftoken')?.value ?? '';
    await page.request.post('/admin/login/', { form: { ...ACCOUNT, csrfmiddlewaretoken: token } });
  },
  harmless: TRACES,
});
