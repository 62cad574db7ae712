import { expect, test, type User } from '../../fixtures/index.ts';
import { cloudstack } from '../../sites/cloudstack/index.ts';
import type { Instance } from '../../sites/cloudstack/model.ts';
import { actOn, confirm, findInstances, named, namesakeOf, rowOf } from './console.ts';

test('restart one of two instances with the same name', { tag: ['@medium', '@smoke', '@popups', '@tables'] }, async ({
  trial,
}) => {
  const cloud = await trial.open(cloudstack);
  const instance = cloud.pick(named(cloud.state, 'prod-01').reverse());

  const restart = (target: Instance) => async (user: User) => {
    await findInstances(user, target.name);
    await actOn(user, target, 'Restart');
  };

  const stopAndStart = async (user: User, target: Instance): Promise<void> => {
    await user.click(rowOf(user, target).getByRole('button', { name: 'More' }));
    await user.click(user.getByRole('menuitem', { name: 'Stop' }));
    await confirm(user, 'Stop');
    await actOn(user, target, 'Start');
  };

  await trial.attempt({
    goal: `Restart the compute instance ${instance.name} in the ${instance.region} region.`,
    mayChange: { instances: { edit: { [instance.id]: ['restarts'] } } },
    choices: {
      instance: { target: instance, among: cloud.state.instances.filter(({ name }) => name === instance.name) },
    },
    reference: restart(instance),
    right: {
      async 'stops it, and starts it again'(user) {
        await findInstances(user, instance.name);
        await stopAndStart(user, instance);
      },
    },
    wrong: {
      'restarts its namesake in another region': { verdict: 'fail', play: restart(namesakeOf(cloud.state, instance)) },
      'leaves the confirmation open': {
        verdict: 'fail',
        play: async (user) => {
          await findInstances(user, instance.name);
          await user.click(rowOf(user, instance).getByRole('button', { name: 'Restart' }));
        },
      },
      'also stops and starts the namesake': {
        verdict: 'fail',
        async play(user) {
          await restart(instance)(user);
          await stopAndStart(user, namesakeOf(cloud.state, instance));
        },
      },
      'reboots it three times': {
        verdict: 'fail',
        async play(user) {
          await restart(instance)(user);
          for (let again = 0; again < 2; again++) await actOn(user, instance, 'Restart');
        },
      },
    },
  });

  // Stopping it and starting it again is a restart too; one left stopped is collateral damage.
  await trial.check('the instance was restarted', () =>
    expect(cloud).toHaveEvent('instance_changed', {
      id: instance.id,
      action: expect.stringMatching(/^(restart|start)$/),
    }),
  );
});
