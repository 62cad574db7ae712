import type { Finder, User } from '../../../fixtures/index.ts';
import { labelOf } from '../../../sites/cloudstack/fleet.ts';
import type { Balancer, DnsRecord, Instance, Rule, Snapshot } from '../../../sites/cloudstack/model.ts';
import { rowOf } from '../../cloudstack/console.ts';
import { button } from '../../finders.ts';
import { act, rowWith } from '../../generated/cloudstack/steps.ts';
import { fullName } from './cloud.ts';

/** A user's ways about the cloud console. Each method that is named for a thing goes to its row. */
export class CloudConsole {
  readonly user: User;
  readonly #site: { url(path: string): string };

  constructor(user: User, site: { url(path: string): string }) {
    this.user = user;
    this.#site = site;
  }

  async visit(page: string, query: Record<string, string>): Promise<void> {
    const url = this.#site.url(`${page}.html?${new URLSearchParams(query)}`);
    if (this.user.url !== url) await this.user.navigate(url);
  }

  /** Presses a button on a machine's own page, and submits its dialog. */
  async change({ id }: Instance, label: string, fields?: Parameters<typeof act>[2]): Promise<void> {
    await this.visit('instance', { id });
    await act(this.user, label, fields);
  }

  /** Leaves the confirmation open. */
  async askToRelease(machine: Instance): Promise<void> {
    await this.visit('ecs', { q: machine.id });
    await this.user.click(button(rowOf(this.user, machine), 'More'));
    await this.user.click(this.user.getByRole('menuitem', { name: 'Release' }));
  }

  async attach({ id }: Balancer, instanceId: string): Promise<void> {
    await this.visit('balancer', { id });
    await act(this.user, 'Attach instance', { 'Instance name': instanceId });
  }

  async detach({ id }: Balancer, instanceId: string): Promise<void> {
    await this.visit('balancer', { id });
    await act(this.user, button(rowWith(this.user, instanceId), 'Detach'));
  }

  record({ host, value }: DnsRecord): Promise<Finder> {
    return this.#row('dns', fullName(host), fullName(host), value);
  }

  rule({ source, port }: Rule): Promise<Finder> {
    return this.#row('firewall', source, source, port);
  }

  snapshot({ instanceId, name }: Snapshot): Promise<Finder> {
    return this.#row('snapshots', instanceId, name);
  }

  alarm(machine: Instance): Promise<Finder> {
    return this.#row('cms', machine.name, labelOf(machine));
  }

  async #row(page: string, q: string, ...cells: (string | number)[]): Promise<Finder> {
    await this.visit(page, { q });
    return rowWith(this.user, ...cells);
  }
}
