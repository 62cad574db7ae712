export type { ExpectedAnswer, Grade } from './engine/grading/answers/expected.ts';
export { gradeAnswer } from './engine/grading/answers/grade-answer.ts';
export type { Fact, Facts } from './engine/grading/messages/facts.ts';
export { type App, defineApp } from './engine/trial/application.ts';
export {
  type Aimed,
  type AppFile,
  applyOperation,
  type Clue,
  defineClue,
  defineCreation,
  defineKind,
  defineOperation,
  defineQuestion,
  type Entity,
  expect,
  type Finder,
  inSizes,
  type Kind,
  type Known,
  type Obstacle,
  type Phrase,
  runFamily,
  type Safeguards,
  type SeedContext,
  type SetUpContext,
  type Size,
  type Submit,
  say,
  test,
  type User,
  userWhoKnows,
  type World,
} from './fixtures/index.ts';
