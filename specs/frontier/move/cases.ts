import { fullName } from '../cloud/cloud.ts';
import type { Fleet } from './fleet.ts';

const TOO_SMALL = { size: 'g2.small' } as const;

/** Each plants a service, with what is left to do on it or was done wrongly. */
export const CASES = {
  /** Other services call it by a private name, which still leads to the old machine. */
  forgottenName(fleet) {
    const service = fleet.service({ column: 'Switched', by: 'balancer' });
    const { host } = fleet.privateName(service, `${fleet.nickname()}.internal`);
    service.hosts.push({ host, isPublic: false });
  },

  /** A second balancer has only the old machine. */
  forgottenBalancer(fleet) {
    const service = fleet.service({ column: 'Switched', by: 'name' });
    service.balancers.push(fleet.cloud.balancer(`partners-${fleet.nickname()}`, service.old));
  },

  /** The test machine was attached in place of the new one. */
  wrongTwin(fleet) {
    const service = fleet.service({ column: 'Doing', by: 'balancer' });
    const { name, region, size, tags } = service.next;
    const twin = fleet.cloud.machine(`${name}t`, { region, size, tags: { ...tags, env: 'test' } });
    fleet.cloud.rule(twin, service.rule.port, service.rule.description.replace(name, twin.name));
    service.balancers[0]?.instanceIds.push(twin.id);
    fleet.note(service, 1, 'Attached the new machine. The old one can come out next.');
  },

  /** The rule has the new machine's name, and an address that is one digit out. */
  mistypedRule(fleet) {
    const { rule } = fleet.service({ column: 'Doing', by: 'name' });
    rule.source = rule.source.replace(/\.(\d\d)\./, (_, subnet) => `.${Number(subnet) + 10}.`);
  },

  /** The resize that it needs changes its address, and so outdates a rule that was right. */
  fullHost(fleet) {
    const { next } = fleet.service({ column: 'To do', by: 'balancer', unlike: { ...TOO_SMALL, status: 'Stopped' } });
    next.ipAfterResize = fleet.cloud.address(next.region);
  },

  /** It already has the traffic, and must be stopped to be resized. */
  liveAndTooSmall(fleet) {
    fleet.service({ column: 'Switched', by: 'name', unlike: TOO_SMALL });
  },

  /** The new machine lacks a public address, a tag and an alarm. */
  bare(fleet) {
    const { next } = fleet.service({ column: 'To do', by: 'name', unlike: { publicIp: false }, hasAlarm: false });
    delete next.tags['cost-centre'];
  },

  /** The old machine also holds something that is not moving, and the new one's alarm was left muted. */
  lodger(fleet) {
    const { office } = fleet.cloud;
    const service = fleet.service({ column: 'Switched', by: 'balancer' });
    if (service.alarm) service.alarm.isMuted = true;
    service.lodger = fleet.privateName(service, `${fleet.nickname()}.internal`).host;
    const what = fleet.mails.length === 0 ? 'staff handbook' : 'holiday planner';
    const body = `I have given the ${what} a fresh look, should you care to see: ${fullName(service.lodger)}. It still runs in a corner of somebody else’s machine, where I installed it by hand, and there it has to stay until I can pack it up next quarter. The whole office uses it every day.`;
    const mail = office.received(1, { from: office.person(), subject: `The ${what}`, body });
    fleet.mails.push({ mail, shows: 'there it has to stay' });
  },
} satisfies Record<string, (fleet: Fleet) => void>;
