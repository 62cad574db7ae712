import { matchesWords, parseQuery, type Vocabulary } from '../kit/index.ts';
import { answersTo, memberWith } from './lookups.ts';
import type { Answer, Question, State } from './model.ts';

/** A question with one of its answers, if it has any. */
export interface Hit {
  question: Question;
  answer?: Answer;
}

/** One hit a question: its first answer that matches, with the question's own words counted in. */
export function search(state: State, query: string): Hit[] {
  if (!/[\p{L}\p{N}]/u.test(query)) return [];
  const authorOf = ({ question, answer }: Hit): string => memberWith(state, (answer ?? question).authorId).name;
  const topicOf = ({ question: { topic } }: Hit): string => `${topic} ${topic.replace(/[^A-Z]/g, '')}`;
  const vocabulary: Vocabulary<Hit> = {
    text: (words, isPhrase) => (hit) => {
      const texts = [hit.question.title, hit.question.detail, topicOf(hit), authorOf(hit), hit.answer?.text ?? ''];
      return isPhrase ? texts.some((text) => text.toLowerCase().includes(words)) : matchesWords(words, ...texts);
    },
    operators: {
      author: (name) => (hit) => matchesWords(name, authorOf(hit)),
      topic: (name) => (hit) => matchesWords(name, topicOf(hit)),
    },
  };
  const { matches } = parseQuery(query, vocabulary);
  return state.questions.flatMap((question) => {
    const hits: Hit[] = answersTo(state, question).map((answer) => ({ question, answer }));
    return (hits.length > 0 ? hits : [{ question }]).find(matches) ?? [];
  });
}
