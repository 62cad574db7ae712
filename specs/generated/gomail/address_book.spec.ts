import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { addContact, addSharedDesks, changeAddress, changePhone, deleteContact } from './account.ts';
import { writer } from './kinds.ts';

test('keep the contacts up to date', { tag: ['@generated', '@medium', '@forms', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(gomail, { arrange: addSharedDesks })],
    jobs: [changePhone, changeAddress, deleteContact, addContact],
    pointing: ['name', 'property', writer],
    impossible: 0.1,
  });
});
