import type { FileChooser, Page } from '@playwright/test';
import { replyIn, showChooser, showFile } from '../files/file-tabs.ts';
import type { UserFile } from '../files/user-file.ts';
import { MAX_TABS, type Tabs } from './tabs.ts';

/** For an agent with no `read_file`: a download opens in a tab, as does a file chooser, and a button there leads back. */
export class FileWindows {
  readonly #tabs: Tabs;
  readonly #open = new WeakMap<Page, { opener: Page; chooser?: FileChooser }>();
  readonly #offersChooser: boolean;
  #chooser: FileChooser | undefined;
  #hasHeardChooser = false;

  constructor(tabs: Tabs, { offersChooser }: { offersChooser: boolean }) {
    this.#tabs = tabs;
    this.#offersChooser = offersChooser;
    if (!offersChooser) return;
    const listen = (page: Page): void =>
      void page.on('filechooser', (chooser) => {
        this.#hasHeardChooser = true;
        // `upload` listens too, and answers its own.
        if (!tabs.isUploading) this.#chooser = chooser;
      });
    tabs.all.forEach(listen);
    tabs.context.on('page', listen);
  }

  /** `files` are all that can be chosen, of which this step has brought `arrived`. */
  async afterStep(files: readonly UserFile[], arrived: readonly UserFile[]): Promise<void> {
    // Playwright tells of a chooser a few calls after the click.
    if (this.#offersChooser && this.#tabs.hasAskedForChooser && !this.#hasHeardChooser)
      await this.#tabs.page.waitForEvent('filechooser').catch(() => undefined);
    this.#hasHeardChooser = false;
    await this.#takeReply(files);
    const chooser = this.#chooser;
    this.#chooser = undefined;
    for (const file of arrived) await this.#openTab((tab) => showFile(tab, file));
    if (chooser) await this.#openTab((tab) => showChooser(tab, chooser, files), chooser);
  }

  async #openTab(fill: (tab: Page) => Promise<void>, chooser?: FileChooser): Promise<void> {
    if (this.#tabs.all.length >= MAX_TABS) return;
    const opener = this.#tabs.page;
    const tab = await this.#tabs.context.newPage();
    this.#open.set(tab, { opener, chooser });
    await fill(tab);
  }

  async #takeReply(files: readonly UserFile[]): Promise<void> {
    const { page: tab } = this.#tabs;
    const { opener, chooser } = this.#open.get(tab) ?? {};
    const names = opener && (await replyIn(tab));
    if (!names) return;
    await tab.close();
    if (opener.isClosed()) return;
    await this.#tabs.switchTo(opener);
    const chosen = names.flatMap((name) => files.findLast((file) => file.name === name) ?? []);
    if (chooser && chosen.length > 0) await this.#tabs.operate(() => chooser.setFiles(chosen));
  }
}
