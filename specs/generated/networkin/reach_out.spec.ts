import { runFamily, test } from '../../../fixtures/index.ts';
import { networkin } from '../../../sites/networkin/index.ts';
import { followMember, inviteMember, messageMember } from './operations.ts';

test('follow, invite or message somebody', { tag: ['@generated', '@medium', '@search', '@filters'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(networkin)],
    jobs: [followMember, inviteMember, messageMember],
    pointing: ['name', 'property', 'superlative'],
    conditional: 0.25,
    impossible: 0.15,
    decoys: 2,
  });
});
