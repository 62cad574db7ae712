import { z } from 'zod';

export const Ref = z.string().describe('A ref from the latest observation, such as "e12"');

export const Target = z
  .union([z.string(), z.object({ x: z.number(), y: z.number() })])
  .describe('A ref such as "e12", or {x, y} in viewport pixels');
export type Target = z.infer<typeof Target>;
