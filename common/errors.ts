/** A mistake in what the user gave us. It prints as its message alone, since a stack would hide the cause. */
export class UserError extends Error {
  constructor(message: string) {
    super(message);
    this.stack = message;
  }
}

export function faultIn(file: string, line: number, problem: string): UserError {
  return new UserError(`${file}, line ${line}: ${problem.replace(/\p{Cc}/gu, ' ')}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
