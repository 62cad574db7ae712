import { createDecipheriv, createHash, createHmac } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import { fields, Name, Text } from '../../../common/files/fields.ts';
import { BU_BENCH_CRITERIA, DO_NOT_PUBLISH } from '../../../store/publishing.ts';
import { BLANK_PAGE } from '../task/place.ts';

// The key is public: the file is encrypted to keep it out of crawlers and training data, not from its users.
const KEY = createHash('sha256').update('BU_Bench_V1').digest();
const FERNET = { version: 0x80, ivAt: 9, bodyAt: 25, signatureBytes: 32 };

/** A task of BU Bench, as a row of tests.json. */
export const BuBenchTask = fields({
  task_id: Name,
  category: Text.optional(),
  confirmed_task: Text,
  answer: Text.optional(),
}).transform(({ task_id, category, confirmed_task, answer }) => ({
  id: task_id,
  url: BLANK_PAGE,
  prompt: confirmed_task,
  check: { judge: answer ? `${BU_BENCH_CRITERIA.withAnswer} ${answer}` : BU_BENCH_CRITERIA.withoutAnswer },
  max_steps: 50,
  time_limit: 900,
  tags: [...(category ? [category] : []), DO_NOT_PUBLISH],
}));

export function isEncrypted(text: string): boolean {
  // Base64 of "gAAAAA", with which every Fernet token starts.
  return text.trimStart().startsWith('Z0FBQUFB');
}

/** The file is base64 of a Fernet token. */
export function decrypt(text: string, source: string): string {
  const token = Buffer.from(Buffer.from(text, 'base64').toString('latin1'), 'base64url');
  const signed = token.subarray(0, -FERNET.signatureBytes);
  const signature = createHmac('sha256', KEY.subarray(0, 16)).update(signed).digest();
  if (token[0] !== FERNET.version || !signature.equals(token.subarray(signed.length)))
    throw new UserError(`${source} is not BU Bench V1's encrypted file, or it is damaged: its signature is wrong.`);
  const decipher = createDecipheriv('aes-128-cbc', KEY.subarray(16), signed.subarray(FERNET.ivAt, FERNET.bodyAt));
  return Buffer.concat([decipher.update(signed.subarray(FERNET.bodyAt)), decipher.final()]).toString();
}
