/** The version of the built-in scenarios and their grading. It rises with any change that can move scores. */
export const SUITE_VERSION = 2;
