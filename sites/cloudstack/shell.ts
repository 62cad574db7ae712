import type { Instance } from './model.ts';
import { SIZE_SPECS } from './ui/catalogue.ts';

/** The read-only shell behind Connect. */
export function runCommand(instance: Instance, line: string): string {
  const { name, diskGb, diskUsedPercent, restarts, size, image, privateIp } = instance;
  const { cpus, memoryGb } = SIZE_SPECS[size];
  const gi = (share: number): string => `${(memoryGb * share).toFixed(1)}Gi`.padStart(9);
  const usedGb = Math.round((diskGb * diskUsedPercent) / 100);
  const outputs: Record<string, string> = {
    df: [
      'Filesystem   Size  Used  Avail  Use%  Mounted on',
      `/dev/vda15   512M   61M   451M   12%  /boot`,
      `/dev/vda1  ${`${diskGb}G`.padStart(6)}${`${usedGb}G`.padStart(6)}${`${diskGb - usedGb}G`.padStart(7)}${`${diskUsedPercent}%`.padStart(6)}  /`,
    ].join('\n'),
    free: `        total     used     free\nMem:${`${memoryGb}Gi`.padStart(9)}${gi(0.4)}${gi(0.6)}`,
    ip: `eth0: inet ${privateIp}/16`,
    ls: 'app  logs',
    lsb_release: `Description: ${image}`,
    nproc: String(cpus),
    pwd: '/home/operator',
    hostname: name,
    uptime: `up ${restarts > 0 ? '1 min' : '41 days'}, 1 user, load average: 0.31, 0.27, 0.22`,
    whoami: 'operator',
  };
  const command = commandOf(line);
  if (command === 'help') return `This read-only shell offers: ${Object.keys(outputs).join(', ')}`;
  return Object.hasOwn(outputs, command) ? String(outputs[command]) : `${command}: command not found. Try "help".`;
}

export function commandOf(line: string): string {
  return line.replace(/^sudo\s+/, '').split(/\s+/)[0] ?? '';
}
