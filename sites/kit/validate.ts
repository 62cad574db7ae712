import { zValidator } from '@hono/zod-validator';
import type { ZodType } from 'zod';

/**
 * Validates a request, and refuses a bad one with `{ error }`: the first message of the schema.
 * The middleware shows what it takes, so that a random walk can make requests for its route.
 */
export function validate<Part extends 'json' | 'form' | 'query', Schema extends ZodType>(part: Part, schema: Schema) {
  const middleware = zValidator(part, schema, (result, c) => {
    if (!result.success) return c.json({ error: result.error.issues[0]?.message ?? 'Invalid request.' }, 400);
  });
  Object.assign(middleware, { takes: { part, schema } });
  return middleware;
}
