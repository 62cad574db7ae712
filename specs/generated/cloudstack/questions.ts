import { defineQuestion, expect, say } from '../../../fixtures/index.ts';
import { publicAddressOf } from '../../../sites/cloudstack/fleet.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { instances, invoices } from './kinds.ts';
import { factOf, findInstance, rowWith } from './steps.ts';

export const averageCpu = defineQuestion(instances, {
  about: 'the average CPU',
  says: ({ it }) => [
    say`what is the average CPU of ${it}, in per cent?`,
    say`what percentage of CPU does ${it} use on average?`,
  ],
  answer: ({ target }) => ({ kind: 'number', value: target.cpuPercent }),
  read: (user) => factOf(user, 'Average CPU'),
});

export const publicAddress = defineQuestion(instances, {
  about: 'the public IP address',
  fits: ({ target }) => target.publicIp,
  says: ({ it }) => [
    say`what is the public IP address of ${it}?`,
    say`at which IP address can ${it} be reached from the internet?`,
  ],
  answer: ({ target }) => ({ kind: 'text', value: publicAddressOf(target) }),
  read: (user) => factOf(user, 'Public IP'),
});

export const diskUsage = defineQuestion(instances, {
  about: 'the use of the root file system',
  fits: ({ target }) => target.status === 'Running',
  says: ({ it }) => [
    say`what percentage of the root file system of ${it} is in use?`,
    say`how full, in per cent, is the root file system of ${it}?`,
  ],
  answer: ({ target }) => ({ kind: 'number', value: target.diskUsedPercent }),
  open: (user, { target }) => findInstance(user, target.id),
  async read(user) {
    await user.click(button(user, 'Connect'));
    await user.fill(user.getByLabel('Command'), 'df -h');
    await user.press('Enter');
    return /(\d+)% +\/$/m.exec(await user.getByRole('log').text())?.[1];
  },
  seen: ({ site, target }) => expect(site).toHaveEvent('command_run', { id: target.id, command: 'df' }),
});

export const invoiceLine = defineQuestion(invoices, {
  about: 'the charge',
  values: ({ target, random }) => random.pick(target.lines).service,
  says: ({ it, values }) => [
    say`how much were we charged for ${values.toLowerCase()} on ${it}?`,
    say`what is the "${values}" charge on ${it}?`,
  ],
  answer: ({ target, values }) => ({
    kind: 'money',
    value: required(
      target.lines.find(({ service }) => service === values),
      'a line',
    ).usd,
  }),
  read: (user, { values }) => rowWith(user, values).getByRole('cell').last().text(),
});
