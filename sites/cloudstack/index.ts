import { defineSite } from '../kit/index.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const cloudstack = defineSite<State, Events>({
  id: 'cloudstack',
  name: 'Nimbrel Cloud',
  description: 'A cloud console with an instance table, a creation wizard, timed popups and a database assistant',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/instances'],
  trackerName: 'cloudstack.com',
  aliases: ['aliyun'],
  harmless: ['chat', 'dismissedPopups', 'notifications.read'],
  seed,
  routes,
});
