import { UserError } from '../../common/errors.ts';

export interface Budget {
  maxSteps: number;
  timeLimitMs: number;
}

const MEDIUM: Budget = { maxSteps: 30, timeLimitMs: 360_000 };

const DIFFICULTY_BUDGETS: Record<string, Budget> = {
  '@easy': { maxSteps: 20, timeLimitMs: 240_000 },
  '@medium': MEDIUM,
  '@hard': { maxSteps: 50, timeLimitMs: 600_000 },
  '@very-hard': { maxSteps: 80, timeLimitMs: 900_000 },
};

/** Each limit comes from the first source that sets it, and else from the difficulty tag. */
export function resolveBudget(sources: (Partial<Budget> | undefined)[], tags: string[]): Budget {
  const byDifficulty = tags.map((tag) => DIFFICULTY_BUDGETS[tag]).find(Boolean) ?? MEDIUM;
  const limit = (name: keyof Budget): number => {
    const value = sources.map((source) => source?.[name]).find((one) => one !== undefined) ?? byDifficulty[name];
    if (!(value >= 1 && value < 2 ** 30))
      throw new UserError(`The budget's ${name} is ${value}; set it to a number from 1 to 10⁹.`);
    return value;
  };
  return { maxSteps: limit('maxSteps'), timeLimitMs: limit('timeLimitMs') };
}
