import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listen } from '../../sites/kit/listen.ts';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

/** A server of the test's own, from Debian's package or the PATH. PostgreSQL does not run as root. */
export async function startPostgres() {
  const bin = existsSync(DEBIAN) ? `${DEBIAN}/${readdirSync(DEBIAN).sort().at(-1)}/bin/` : '';
  const data = mkdtempSync(join(tmpdir(), 'postgres-'));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(data, NOBODY, NOBODY);
  const run = (program, ...args) => execFileSync(bin + program, ['-D', data, ...args], { ...user, cwd: data });
  const { port, close } = await listen(createServer());
  await close();
  run('initdb', '--no-sync', '--auth=trust', '--username=tester', '--encoding=UTF8', '--no-locale');
  run('pg_ctl', '-l', 'log', '-o', `-F -p ${port} -h 127.0.0.1 -k ${data}`, 'start');
  return {
    urlOf: (database) => `postgres://tester@127.0.0.1:${port}/${database}`,
    stop() {
      run('pg_ctl', '-m', 'immediate', 'stop');
      rmSync(data, { recursive: true });
    },
  };
}
