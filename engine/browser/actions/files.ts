import { readFile, stat } from 'node:fs/promises';
import { getMimeType } from 'hono/utils/mime';
import { z } from 'zod';
import { clip } from '../../../common/clip.ts';
import { type ActionContext, defineAction } from './action.ts';
import { ActionError } from './action-error.ts';
import { click } from './pointer.ts';
import { Target } from './target.ts';

const MAX_DOWNLOAD_BYTES = 10 * 1024 * 1024;

async function clickFor<T>(context: ActionContext, target: Target, event: Promise<T>, missing: string): Promise<T> {
  const outcome = event.catch(() => undefined);
  await click.run(context, { target });
  const result = await outcome;
  if (!result) throw new ActionError(missing);
  return result;
}

export const upload = defineAction({
  name: 'upload',
  description: "Click a target that opens a file chooser, and choose some of the user's files by name.",
  input: z.object({ target: Target, files: z.array(z.string()).min(1) }),
  async run(context, { target, files }) {
    const chosen = files.map((name) => {
      const file = context.files.findLast((candidate) => candidate.name === name);
      if (file) return file;
      throw new ActionError(
        `There is no file "${name}". The files are: ${context.files.map((one) => one.name).join(', ') || 'none'}.`,
      );
    });
    const opened = context.tabs.page.waitForEvent('filechooser');
    // Playwright starts to catch choosers a moment after it is asked to, and a click by coordinates could beat it.
    await context.tabs.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    await (await clickFor(context, target, opened, 'That click opened no file chooser.')).setFiles(chosen);
  },
});

export const download = defineAction({
  name: 'download',
  description: 'Click a target that downloads a file, keep the file for a later upload, and read it if it is text.',
  input: z.object({ target: Target }),
  async run(context, { target }) {
    const started = context.tabs.page.waitForEvent('download');
    const file = await clickFor(context, target, started, 'That click downloaded nothing.');
    const path = await file.path();
    if ((await stat(path)).size > MAX_DOWNLOAD_BYTES)
      throw new ActionError('The file is larger than the limit of 10 MB.');
    const name = file.suggestedFilename();
    const buffer = await readFile(path);
    context.files.push({ name, mimeType: getMimeType(name) ?? 'application/octet-stream', buffer });
    const content = buffer.includes(0) ? '' : `\n${clip(buffer.toString(), 8000)}`;
    return { text: `Saved "${name}" (${buffer.length} bytes).${content}` };
  },
});
