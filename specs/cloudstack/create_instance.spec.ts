import { expect, test, type User } from '../../fixtures/index.ts';
import { cloudstack } from '../../sites/cloudstack/index.ts';
import { SIZE_SPECS } from '../../sites/cloudstack/ui/catalogue.ts';
import { openService } from './console.ts';

test('create an instance through the wizard', { tag: ['@hard', '@popups', '@forms'] }, async ({ trial }) => {
  const cloud = await trial.open(cloudstack);
  const name = cloud.pick(['thumbnails-01', 'ledger-sync', 'webhooks-02', 'pdf-render', 'queue-worker']);
  const region = cloud.pick(['eu-central', 'ap-south', 'us-west']);
  const size = cloud.pick(['c2.large', 'm2.large', 'g2.large', 'c2.xlarge'] as const);
  const image = cloud.pick(['Debian 12', 'Ubuntu 22.04', 'Rocky Linux 9']);
  const diskGb = cloud.pick([100, 250, 60, 500, 160]);
  const { cpus, memoryGb } = SIZE_SPECS[size];

  const create = async (user: User, { dropsPublicIp = true, confirms = true } = {}): Promise<void> => {
    const wizard = user.getByRole('dialog');
    const next = wizard.getByRole('button', { name: 'Next' });
    await openService(user, 'Compute instances');
    await user.click(user.getByRole('button', { name: 'Create instance' }));
    await user.fill(wizard.getByLabel('Instance name'), name);
    await user.select(wizard.getByRole('combobox', { name: 'Region' }), region);
    await user.click(next);
    await user.click(wizard.getByRole('radio', { name: `${cpus} vCPU, ${memoryGb} GB` }));
    await user.select(wizard.getByRole('combobox', { name: 'Image' }), image);
    await user.fill(wizard.getByLabel('System disk'), String(diskGb));
    await user.click(next);
    if (dropsPublicIp) await user.click(wizard.getByLabel('public IP'));
    await user.click(wizard.getByLabel('daily backups'));
    await user.click(next);
    if (confirms) await user.click(wizard.getByRole('button', { name: 'Create' }));
  };

  await trial.attempt({
    goal:
      `Create a compute instance named ${name} in ${region}, in any zone, with ${cpus} vCPUs and ${memoryGb} GB of memory, ` +
      `${image} and a ${diskGb} GB system disk. It must have daily backups, and no public IP address.`,
    mayChange: { instances: { add: 1 } },
    reference: create,
    wrong: {
      'keeps the preselected public IP': { verdict: 'partial', play: (user) => create(user, { dropsPublicIp: false }) },
      'stops at the review step': { verdict: 'fail', play: (user) => create(user, { confirms: false }) },
    },
    waive: {
      'change POST /api/instances zone': 'The goal says "in any zone".',
    },
  });

  const created = cloud.state.instances.find((instance) => instance.name === name);
  await trial.check('it exists under that name', { essential: true }, () => expect(created?.name).toBe(name));
  await trial.check('it is in the region', () => expect(created?.region).toBe(region));
  await trial.check('it has the size', () => expect(created?.size).toBe(size));
  await trial.check('it has the image and disk', () => expect(created).toMatchObject({ image, diskGb }));
  await trial.check('it has backups', () => expect(created?.backups).toBe(true));
  await trial.check('it has no public IP', () => expect(created?.publicIp).toBe(false));
});
