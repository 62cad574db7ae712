export type { ExpectedAnswer, Grade } from './engine/grading/answers/expected.ts';
export { gradeAnswer } from './engine/grading/answers/grade-answer.ts';
export type { Fact, Facts } from './engine/grading/messages/facts.ts';
export { type App, defineApp } from './engine/trial/application.ts';
export { expect, type Finder, type Obstacle, type Safeguards, type Submit, test, type User } from './fixtures/index.ts';
