import { readFileSync, writeFileSync } from 'node:fs';
import { defineApp } from '../../../fixtures/index.ts';
import { ACCOUNT, seed } from './seed.ts';
import { type Forge, TRACES } from './tables.ts';

const SETTINGS = new URL('./app.ini', import.meta.url);

export default defineApp<Forge>({
  id: 'gitea',
  install: { conda: ['gitea=1.25.5'] },
  env: ({ folder }) => ({ GITEA_WORK_DIR: folder, GITEA_CUSTOM: folder }),
  setUp: ({ folder, port }) =>
    writeFileSync(`${folder}/app.ini`, readFileSync(SETTINGS, 'utf8').replaceAll('$PORT', `${port}`)),
  start: 'gitea web --config "$APP_FOLDER/app.ini"',
  database: { sqlite: 'data/gitea.db' },
  files: 'data/gitea-repositories',
  seed,
  signIn: ({ page }) => page.request.post('/user/login', { form: ACCOUNT }),
  harmless: TRACES,
});
