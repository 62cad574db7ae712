import { expect, test } from '@playwright/test';
import { dataflow } from '../../sites/dataflow/index.ts';
import { openApi } from '../support/site-api.ts';

test('search lists every match, and finds accounts by their region', async () => {
  const { send } = openApi(dataflow);
  expect(await send('GET /search?q=reports')).toHaveLength(20);
  expect(await send('GET /search?q=Europe')).toHaveLength(12);
  expect(await send('GET /search?q=Q3-2024')).toMatchObject([{ id: '2024-Q3' }]);
});

test('one notification is marked as read alone', async () => {
  const { send } = openApi(dataflow);
  expect(await send('POST /notifications/notification-1/read')).toMatchObject([{ read: true }, { read: false }, {}]);
});
