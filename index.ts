export type { ExpectedAnswer, Grade } from './fixtures/grading/answers/expected.ts';
export { gradeAnswer } from './fixtures/grading/answers/grade-answer.ts';
export { expect, type Finder, type Safeguards, type Submit, test, type User } from './fixtures/index.ts';
export { type App, defineApp } from './fixtures/own-app.ts';
