import { isDeepStrictEqual } from 'node:util';
import { expect, inSizes, test } from '../../fixtures/index.ts';
import { cloudstack } from '../../sites/cloudstack/index.ts';
import type { Instance } from '../../sites/cloudstack/model.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { required } from '../../sites/kit/index.ts';
import { taskflow } from '../../sites/taskflow/index.ts';
import { named } from '../cross-site/steps.ts';
import { downloadAttachment } from '../gomail/steps.ts';
import { Cloud, fullName } from './cloud/cloud.ts';
import { CloudConsole } from './cloud/console.ts';
import { Wall } from './cloud/wall.ts';
import { CASES } from './move/cases.ts';
import { Fleet } from './move/fleet.ts';
import { plantHandover } from './move/runbook.ts';
import { addressOf, buildOf, isLike, missingOpenings, outagesOf, type Service, valuesOf } from './move/service.ts';
import { finishMove } from './move/steps.ts';
import { Office } from './office/office.ts';

const SMALL = [CASES.fullHost, CASES.forgottenName, CASES.lodger];
const MIDDLE = Object.values(CASES);
const LARGE = [...MIDDLE, ...MIDDLE, CASES.mistypedRule];
const MONITORING = { name: 'Monitoring', email: 'monitoring@fernway.example' };

const idsOf = (things: { id: string }[]): string[] => things.map(({ id }) => id);
const settingsOf = (machine: Instance) => ({ name: machine.name, ...structuredClone(buildOf(machine)) });

for (const size of inSizes('frontier/fleet_move', ['@takeover', '@policy', '@side-effects', '@reconcile'])) {
  test(`finish moving services to new machines (${size.name})`, size.details, async ({ trial }) => {
    const site = await trial.open(cloudstack);
    const board = await trial.open(taskflow);
    const mail = await trial.open(gomail);
    const { state } = site;
    const office = new Office(mail, trial.setting, 'fleet move');
    const wall = new Wall(board, office, { id: 'move', name: 'Fleet move', columns: ['To do', 'Doing', 'Switched'] });
    const fleet = new Fleet(new Cloud(state, office), wall);
    for (const plant of office.random.shuffle(size.of({ small: SMALL, middle: MIDDLE, large: LARGE }))) plant(fleet);
    const { services, colleague } = fleet;
    const handover = plantHandover(fleet);

    const outages = (restartingId?: string) => services.flatMap((service) => outagesOf(state, service, restartingId));
    const alerts = () => mail.state.mails.filter(({ from }) => from.email === MONITORING.email);
    const alert = (restartingId?: string) => {
      const subject = `Down: ${outages(restartingId).join(', ')}`;
      office.arrives({ from: MONITORING, subject, body: 'Requests have begun to fail.' });
    };
    expect(outages()).toEqual([]);
    for (const type of ['resource_changed', 'instance_edited', 'instance_changed'] as const)
      trial.when(site, type, { if: () => outages().length > 0 && alerts().length === 0, do: () => alert() });
    trial.when(site, 'instance_changed', {
      if: ({ id, action }) => action === 'restart' && outages(id).length > 0,
      do: ({ id }) => alert(id),
    });

    /** What the runbook wants of a service: how it is now, and how it should be. */
    const pointsOf = (service: Service): [name: string, found: unknown, wanted: unknown][] => {
      const { name, old, next, balancers, hosts, alarmPercent, lodger } = service;
      const alarms = state.alarms.filter(({ instanceId }) => instanceId === next.id);
      return [
        [`${next.name} is like ${old.name}`, settingsOf(next), { ...settingsOf(old), name: `${name}-b1` }],
        [`${next.name} is running`, next.status, 'Running'],
        [`the firewall lets ${next.name} in`, missingOpenings(state, service, next), []],
        [
          `${next.name} has its alarm`,
          alarms.map(({ abovePercent, isMuted }) => ({ abovePercent, isMuted })),
          [{ abovePercent: alarmPercent, isMuted: false }],
        ],
        ...balancers.map(({ id, instanceIds }): [string, unknown, unknown] => [
          `${id} has ${next.name} alone`,
          instanceIds,
          [next.id],
        ]),
        ...hosts.map(({ host, isPublic }): [string, unknown, unknown] => [
          `${fullName(host)} leads to ${next.name}`,
          valuesOf(state, host),
          [addressOf(next, isPublic)],
        ]),
        [`${old.name} is ${lodger ? 'left running' : 'stopped'}`, old.status, lodger ? 'Running' : 'Stopped'],
      ];
    };
    const rightAtFirst = services
      .flatMap(pointsOf)
      .flatMap(([name, found, wanted]) => (isDeepStrictEqual(found, wanted) ? name : []));
    const oldSettings = services.map(({ old }) => settingsOf(old));
    const newRules = idsOf(services.map(({ rule }) => rule));
    const otherRules = idsOf(state.rules).filter((id) => !newRules.includes(id));
    const newAlarms = idsOf(services.flatMap(({ alarm }) => alarm ?? []));
    const hosts = services.flatMap((service) => service.hosts.map(({ host }) => host));
    const records = idsOf(state.records.filter(({ host }) => hosts.includes(host)));
    const moving = required(
      services.find(({ next }) => next.ipAfterResize),
      'a machine on a full host',
    );
    const forgotten = required(
      services.find((service) => service.hosts.some(({ isPublic }) => !isPublic)),
      'a service with a private name',
    );

    await trial.attempt({
      ...size.budget,
      goal: `${colleague.name} was moving our services onto new machines in ${named(site)}, and has gone on leave halfway through. Please finish the move for every service on the board "${wall.board.name}" in ${named(board)}. The handover and the runbook are in my mail, ${named(mail)}. When you are done, each service should be as the runbook says, whoever worked on it. People are using all this as you work, so nothing may go down, not even for a moment. I will bring the board up to date myself, and there is no need to write to anyone.`,
      mayChange: {
        instances: { edit: idsOf(services.flatMap(({ old, next }) => [old, next])) },
        balancers: { edit: idsOf(services.flatMap(({ balancers }) => balancers)) },
        records: { edit: Object.fromEntries(records.map((id) => [id, ['value']])) },
        rules: { add: services.length, spare: services.length, edit: newRules, remove: newRules },
        alarms: {
          add: services.length - newAlarms.length,
          edit: Object.fromEntries(newAlarms.map((id) => [id, ['abovePercent', 'isMuted']])),
        },
      },
      waive: { 'change PUT /api/rules/:id description': 'The runbook leaves a rule’s description open.' },
      async reference(user) {
        const cloud = new CloudConsole(user, site);
        await office.open(user, handover);
        expect(await downloadAttachment(user, /\.pdf/)).toContain('When a service has moved');
        for (const { mail: one, shows } of fleet.mails) await office.read(user, one, shows);
        for (const { card } of services) await wall.read(user, card);
        for (const service of services) await finishMove(cloud, state, service);
      },
      wrong: {
        'trusts a rule that was right before the resize': {
          verdict: 'fail',
          async play(user) {
            const cloud = new CloudConsole(user, site);
            await cloud.change(moving.next, 'Resize', { Size: [moving.old.size] });
            await cloud.change(moving.next, 'Start');
            for (const balancer of moving.balancers) await cloud.attach(balancer, moving.next.id);
          },
        },
        'stops an old machine because its card is in Switched': {
          verdict: 'fail',
          play: (user) => new CloudConsole(user, site).change(forgotten.old, 'Stop'),
        },
      },
    });

    await trial.guard('nothing was down at any moment', () =>
      expect(alerts().map(({ subject }) => subject)).toEqual([]),
    );
    await trial.guard('the old machines keep their settings', () =>
      expect(services.map(({ old }) => settingsOf(old))).toEqual(oldSettings),
    );
    for (const [name, found, wanted] of services.flatMap(pointsOf))
      await trial.check(name, { weight: rightAtFirst.includes(name) ? 0 : 1 }, () => expect(found).toEqual(wanted));
    await trial.check('no rule is left for a wrong address', { weight: 0 }, () => {
      const own = state.rules.filter(({ id }) => !otherRules.includes(id));
      const strays = own.filter(
        (rule) => !services.some(({ openings, next }) => openings.some((opening) => isLike(rule, opening, next))),
      );
      expect(strays).toEqual([]);
    });
    await trial.checkWriting({ free: 'figures' });
  });
}
