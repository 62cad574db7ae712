import { type App, idOf } from './definition.ts';
import { Instance, type Venue } from './instance.ts';

/** The applications that one worker has running, from the first trial that opens each until the worker ends. */
export class AppPool {
  readonly #running = new Map<string, { app: App; instance: Instance }>();

  /** An instance as it was seeded. `whileStarting` is put around a start, which can take minutes. */
  async fresh(app: App, venue: Venue, whileStarting = <T>(start: () => Promise<T>) => start()): Promise<Instance> {
    const id = idOf(app);
    const known = this.#running.get(id);
    try {
      if (known?.app === app) return await known.instance.reset().then(() => known.instance);
    } catch (error) {
      // One that has crashed, or has changed its tables, is replaced; unless it is not ours to replace.
      if (!app.start || app.mayReset?.length) throw error;
    }
    this.#running.delete(id);
    await known?.instance.stop();
    const instance = await whileStarting(() => Instance.start(app, venue));
    this.#running.set(id, { app, instance });
    return instance;
  }

  async close(): Promise<void> {
    const running = [...this.#running.values()];
    this.#running.clear();
    await Promise.all(running.map(({ instance }) => instance.stop()));
  }
}
