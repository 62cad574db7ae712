/** Stands for a secret in all that is stored. */
export const MASK = '[redacted]';
