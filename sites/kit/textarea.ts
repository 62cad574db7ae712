import { z } from 'zod';

/** The text of a `<textarea>`. A form sends each line break as two characters, where `maxlength` counted one. */
export function textarea(missing?: string): z.ZodString {
  return z
    .string(missing)
    .overwrite((text) => text.replaceAll('\r\n', '\n'))
    .trim();
}
