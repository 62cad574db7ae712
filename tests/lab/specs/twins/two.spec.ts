import { test } from '../../../../fixtures/index.ts';

for (const title of ['Same', 'same!']) test(title, ({ trial }) => trial.attempt({ goal: title }));
