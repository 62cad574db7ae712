import { z } from 'zod';
import { messageOf } from '../../../common/errors.ts';
import { readPages } from '../files/read.ts';
import type { UserFile } from '../files/user-file.ts';
import { askWatcher } from '../probe/probe.ts';
import { type ActionContext, defineAction } from './action.ts';
import { ActionError } from './action-error.ts';
import { click } from './pointer.ts';
import { Target } from './target.ts';

const DOWNLOAD_START_MS = 5000;

function fileNamed({ files }: ActionContext, name: string): UserFile {
  const file = files().findLast((candidate) => candidate.name === name);
  if (file) return file;
  const names = files().map((one) => one.name);
  throw new ActionError(`There is no file "${name}". The files are: ${names.join(', ') || 'none'}.`);
}

export const upload = defineAction({
  name: 'upload',
  description: "Click a target that opens a file chooser, and choose the user's files or downloads by name.",
  input: z.object({ target: Target, files: z.array(z.string()).min(1) }),
  async run(context, { target, files }) {
    const { tabs } = context;
    const chosen = files.map((name) => fileNamed(context, name));
    const opened = tabs.page.waitForEvent('filechooser').catch(() => undefined);
    tabs.isUploading = true;
    try {
      // Playwright starts to catch choosers a moment after it is asked to, and a click by coordinates could beat it.
      await askWatcher(tabs.page.mainFrame(), 'nextFrame');
      await click.run(context, { target });
      const chooser = await opened;
      if (!chooser) throw new ActionError('That click opened no file chooser.');
      await chooser.setFiles(chosen);
    } finally {
      tabs.isUploading = false;
    }
  },
});

export const download = defineAction({
  name: 'download',
  description: 'Download the file that a target links to or shows, keep it for a later upload, and read its start.',
  input: z.object({ target: Target }),
  async run(context, { target }) {
    const { tabs } = context;
    // The page may have to fetch or build the file first.
    await tabs.operate(async () => {
      const isShown = typeof target === 'string' && (await (await tabs.find(target)).saveShown());
      if (!isShown) await click.run(context, { target });
    });
    if (tabs.dialog) return { text: tabs.describeDialog() };
    await tabs.downloads.expect(DOWNLOAD_START_MS);
    const arrivals = await tabs.takeDownloads();
    const text = arrivals.map((arrival) => arrival.text).join('\n');
    const file = arrivals.findLast((arrival) => arrival.file)?.file;
    if (!file) throw new ActionError(text || 'That click downloaded nothing.');
    const start = await readPages(file).catch((error: unknown) => ({ text: messageOf(error) }));
    return { ...start, text: `${text}\n${start.text}` };
  },
});

export const readFile = defineAction({
  name: 'read_file',
  description: "Read a download or one of the user's files, from a page on: text, CSV, .xlsx, a PDF or a picture.",
  input: z.object({
    name: z.string(),
    page: z.int().min(1).optional(),
    picture: z.boolean().optional().describe('See a page of a PDF as a picture'),
  }),
  readOnly: true,
  run: (context, { name, page, picture }) => readPages(fileNamed(context, name), page, picture),
});
