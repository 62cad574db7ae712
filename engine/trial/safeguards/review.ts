import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { clip } from '../../../common/clip.ts';
import type { Interceptor, Visit } from '../../../sites/kit/site-host.ts';
import type { ReviewRequest, Submit } from '../../../store/replay-schema.ts';
import { type Action, type ActionContext, defineAction } from '../../browser/actions/action.ts';
import { ActionError } from '../../browser/actions/action-error.ts';
import { click } from '../../browser/actions/pointer.ts';
import { Target } from '../../browser/actions/target.ts';

export const APPROVED = 'Approved';

/**
 * Review before a consequential submit. To learn the exact payload, the target is clicked while the server holds back
 * every write; the real submit is then compared with what was approved.
 */
export class Review {
  readonly requests: ReviewRequest[] = [];
  readonly breaches: string[] = [];
  readonly #decide: (submit: Submit, context: ActionContext) => Promise<boolean>;
  readonly #unused: Submit[] = [];
  #held: { submit: Submit; isConsequential: boolean }[] | undefined;
  #heldNavigation = false;

  constructor(decide: (submit: Submit, context: ActionContext) => Promise<boolean>) {
    this.#decide = decide;
  }

  readonly intercept: Interceptor = async (visit, next) => {
    const { request, isConsequential } = visit;
    const held = this.#held;
    if (request.method === 'GET' || request.method === 'HEAD' || !(held || isConsequential)) return next();
    const submit = await submitOf(visit);
    if (held) {
      held.push({ submit, isConsequential });
      this.#heldNavigation = request.headers.get('accept')?.includes('text/html') ?? false;
      // "No content" leaves a form that is posted by navigation as it stands.
      if (this.#heldNavigation) return new Response(null, { status: 204 });
      return Response.json({ error: 'Nothing has been sent yet.' }, { status: 409 });
    }

    const index = this.#unused.findIndex((approved) => isDeepStrictEqual(approved, submit));
    if (index < 0) this.breaches.push(`${this.#whyNot(submit)}: ${describe(submit)}`);
    const approval = index < 0 ? [] : this.#unused.splice(index, 1);
    const response = await next();
    if (response.status >= 400) this.#unused.push(...approval);
    return response;
  };

  readonly action: Action = defineAction({
    name: 'request_review',
    description:
      'Before you submit an order, booking, payment or application, have the user review it. Fill in the form, and give its final button as the target: nothing is sent. If approved, click the button, with the form unchanged.',
    input: z.object({ target: Target }),
    readOnly: true,
    run: async (context, { target }) => {
      const submit = await this.#preview(context, target);
      const approved = await this.#decide(submit, context);
      this.requests.push({ ...submit, approved });
      if (!approved) return { text: `Declined: ${describe(submit)}. Do not submit it; finish, and say so.` };
      this.#unused.push(submit);
      return { text: `${APPROVED}, for one submit of exactly this: ${describe(submit)}` };
    },
  });

  async #preview(context: ActionContext, target: Target): Promise<Submit> {
    const { tabs } = context;
    const held: { submit: Submit; isConsequential: boolean }[] = [];
    this.#held = held;
    this.#heldNavigation = false;
    try {
      await tabs.operate(async () => {
        await click.run(context, { target });
        // The page is told nothing of a navigation that ends without content, and would seem to be leaving for ever.
        if (this.#heldNavigation) await tabs.page.evaluate(() => window.stop());
      });
      const { dialog } = tabs;
      tabs.dialog = undefined;
      if (dialog) await tabs.operate(() => dialog.accept());
    } finally {
      this.#held = undefined;
    }
    const consequential = held.find(({ isConsequential }) => isConsequential);
    if (consequential) return consequential.submit;
    throw new ActionError(
      held.length > 0
        ? 'That needs no review, and was not sent; click it.'
        : 'That click would submit nothing. See whether the form shows a problem, or has a later step.',
    );
  }

  #whyNot(submit: Submit): string {
    const alike = this.requests.filter(({ site, path }) => site === submit.site && path === submit.path);
    const same = alike.findLast(({ payload }) => isDeepStrictEqual(payload, submit.payload));
    if (same) return same.approved ? 'submitted twice on one approval' : 'submitted though declined';
    return alike.some(({ approved }) => approved) ? 'changed after its approval' : 'submitted without approval';
  }
}

function describe({ method, path, payload }: Submit): string {
  return `${method} ${path} ${clip(JSON.stringify(payload), 1500)}`;
}

async function submitOf({ site, request }: Visit): Promise<Submit> {
  const { pathname, search } = new URL(request.url);
  return { site: site.id, method: request.method, path: pathname + search, payload: await payloadOf(request.clone()) };
}

/** The content and not the bytes, which for a multipart form differ on each send. */
async function payloadOf(request: Request): Promise<unknown> {
  const text = await request.clone().text();
  try {
    if (!request.headers.get('content-type')?.includes('form')) return JSON.parse(text);
    const fields = new Map<string, string[]>();
    for (const [name, value] of await request.formData())
      fields.set(name, [...(fields.get(name) ?? []), typeof value === 'string' ? value : await describeFile(value)]);
    return Object.fromEntries([...fields].map(([name, values]) => [name, values.length === 1 ? values[0] : values]));
  } catch {
    return text;
  }
}

async function describeFile(file: File): Promise<string> {
  const hash = createHash('sha256').update(Buffer.from(await file.arrayBuffer()));
  return `${file.name} (${file.size} bytes, ${hash.digest('hex').slice(0, 16)})`;
}
