import { execFileSync } from 'node:child_process';
import { createCipheriv, createHash, createHmac, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { buBenchCommand } from '../cli/commands/bu-bench.ts';
import { decrypt } from '../engine/formats/listed/bu-bench.ts';
import { listen } from '../sites/kit/listen.ts';
import { readTasks, test } from './support/files.ts';

const TASKS = [
  { task_id: 'one', category: 'Web Reading', confirmed_task: 'When did the café open?', answer: '1987' },
  { task_id: 'two', category: 'Forms', confirmed_task: 'Ask for a quote.' },
];

function encrypt(text) {
  const key = createHash('sha256').update('BU_Bench_V1').digest();
  const iv = randomBytes(16);
  const cipher = createCipheriv('aes-128-cbc', key.subarray(16), iv);
  const signed = Buffer.concat([Buffer.of(0x80), Buffer.alloc(8), iv, cipher.update(text), cipher.final()]);
  const token = Buffer.concat([signed, createHmac('sha256', key.subarray(0, 16)).update(signed).digest()]);
  return btoa(token.toString('base64').replaceAll('+', '-').replaceAll('/', '_'));
}

test('any text is decrypted, and a file that was cut short is refused', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (text, length) => {
    const file = encrypt(text);
    expect(decrypt(`${file}\n`, 'file')).toBe(text);
    expect(() => decrypt(file.slice(0, length % (file.length - 8)), 'file')).toThrow('its signature is wrong');
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('bu-bench fetches, converts, stays out of git, and replaces nothing unasked', async ({ shell, folder, save }) => {
  const encrypted = encrypt(JSON.stringify(TASKS));
  const server = await listen(
    createServer(({ url }, response) => response.writeHead(url === '/bench.enc' ? 200 : 404).end(encrypted)),
  );
  const git = (...args) => execFileSync('git', args, { cwd: folder, encoding: 'utf8' });
  const file = join(folder, 'bu-bench', 'tasks.json');
  const convert = (...args) => buBenchCommand().parseAsync([...args, `--out=${file}`], { from: 'user' });
  git('init', '--quiet');

  const fetched = await shell.skidpad(['bu-bench', `http://127.0.0.1:${server.port}/bench.enc`], { cwd: folder });
  expect(fetched).toMatchObject({ status: 0, output: expect.stringContaining('Wrote 2 tasks') });
  await expect(convert(`http://127.0.0.1:${server.port}/gone`, '--force')).rejects.toThrow('it answered 404');
  await server.close();
  expect(git('status', '--porcelain')).toBe('');
  expect(JSON.parse(readFileSync(file, 'utf8'))[0]).toMatchObject({
    url: 'about:blank',
    prompt: TASKS[0].confirmed_task,
    check: { judge: expect.stringContaining('1987') },
    max_steps: 50,
  });

  const local = save('local.enc', encrypt(JSON.stringify(TASKS.slice(1))));
  expect(() => readTasks(local)).toThrow('npx skidpad bu-bench');
  await expect(convert(local)).rejects.toThrow('Add --force');
  expect(readTasks(file)).toHaveLength(2);
  await convert(local, '--force');
  expect(readTasks(file)).toMatchObject([{ id: 'two', tags: ['forms', 'do-not-publish'] }]);
});
