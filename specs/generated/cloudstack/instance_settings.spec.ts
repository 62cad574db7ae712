import { runFamily, test } from '../../../fixtures/index.ts';
import { cloudstack } from '../../../sites/cloudstack/index.ts';
import { attachInstance, resizeInstance, setDisk, watchInstance } from './instance-operations.ts';
import { withoutPopups } from './steps.ts';

test('change the settings of an instance', { tag: ['@generated', '@hard', '@forms', '@reasoning'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(cloudstack, { arrange: withoutPopups })],
    jobs: [resizeInstance, setDisk, watchInstance, attachInstance],
    pointing: ['name', 'name', 'property'],
    conditional: 0.35,
    impossible: 0.15,
    decoys: 2,
  });
});
