import { type ReactNode, useState } from 'react';
import type { ContentOf, QuestionRow } from '../view-types.ts';
import { ColumnLink, PageHeading, QuestionLink, Sorter, TopicLink } from './parts.tsx';
import { Cover } from './pictures.tsx';
import { counted, dayLabel, view } from './site.ts';

const ORDERS = ['Newest', 'Most viewed'] as const;

export function QuestionsPage({ questions }: ContentOf<'questions'>): ReactNode {
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('Newest');
  const compare = (a: QuestionRow, b: QuestionRow): number =>
    order === 'Newest' ? b.day.localeCompare(a.day) : b.views - a.views;
  return (
    <>
      <div className="toolbar">
        <PageHeading title="Questions" summary={`${questions.length} in all`} />
        <Sorter orders={ORDERS} order={order} onChange={setOrder} />
      </div>
      <QuestionRows questions={questions.toSorted(compare)} />
    </>
  );
}

export function QuestionRows({ questions }: { questions: QuestionRow[] }): ReactNode {
  return (
    <div className="card list">
      {questions.map(({ id, title, topic, day, views, answerCount }) => (
        <div key={id} className="row">
          <div>
            <QuestionLink id={id} title={title} />
            <small>
              {counted(answerCount, 'answer')} · {counted(views, 'view')} · {dayLabel(day)}
            </small>
          </div>
          <TopicLink topic={topic} />
        </div>
      ))}
    </div>
  );
}

export function TopicsPage({ topics }: ContentOf<'topics'>): ReactNode {
  return (
    <>
      <PageHeading title="Topics" summary="Every question belongs to one." />
      <div className="tiles">
        {topics.map(({ name, questionCount }) => (
          <TopicLink key={name} topic={name} className="card tile">
            <Cover subject={name} />
            <span>
              <strong>{name}</strong>
              <small>{counted(questionCount, 'question')}</small>
            </span>
          </TopicLink>
        ))}
      </div>
    </>
  );
}

export function ColumnsPage(): ReactNode {
  return (
    <>
      <PageHeading title="Columns" summary="Longer reads from our members." />
      <div className="tiles">
        {view.columns.map((column) => (
          <ColumnLink key={column.id} column={column} className="card tile" />
        ))}
      </div>
    </>
  );
}

export function ColumnPage({ column: { title, author, day, paragraphs } }: ContentOf<'column'>): ReactNode {
  return (
    <article className="card essay">
      <Cover subject={title} columns={9} />
      <PageHeading title={title} summary={`${author} · ${dayLabel(day)}`} />
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </article>
  );
}

export function ActivityPage({ deeds }: ContentOf<'activity'>): ReactNode {
  return (
    <>
      <PageHeading title="Activity" summary="What you have written, sent, voted on and followed." />
      <div className="card list">
        {deeds.map(({ summary, quote, questionId, title }, index) => (
          <div key={index} className="row">
            <div>
              <small>{summary}</small>
              <QuestionLink id={questionId} title={title} />
              {quote && <q>{quote}</q>}
            </div>
          </div>
        ))}
        {deeds.length === 0 && <p className="empty">Nothing yet.</p>}
      </div>
    </>
  );
}
