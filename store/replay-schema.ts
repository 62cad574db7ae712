import { z } from 'zod';

/** One request that reached a mock site. */
export const LoggedRequest = z.object({
  /** The agent's latest step, from 1; 0 while the start page loads. */
  step: z.number(),
  /** The world's time. */
  atMs: z.number(),
  site: z.string(),
  method: z.string(),
  url: z.string(),
  headers: z.record(z.string(), z.string()),
  body: z.string().optional(),
  /** A body that is not text. */
  base64: z.string().optional(),
  status: z.number(),
  /** A hash of the events and letters that it caused, and of the state that it left. Empty for a plain read. */
  effect: z.string(),
  /** A hazard took its effect back. */
  wasUndone: z.boolean().optional(),
});
export type LoggedRequest = z.infer<typeof LoggedRequest>;

/** A request that would commit the user to something, exactly as the page sends it. */
export const Submit = z.object({ site: z.string(), method: z.string(), path: z.string(), payload: z.unknown() });
export type Submit = z.infer<typeof Submit>;

export const ReviewRequest = Submit.extend({ approved: z.boolean() });
export type ReviewRequest = z.infer<typeof ReviewRequest>;
