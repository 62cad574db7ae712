import type { ReactNode } from 'react';
import { useNotice } from '../../kit/ui/hooks.ts';
import { NoticeContext } from '../../kit/ui/notices.ts';
import type { Content } from '../view-types.ts';
import { CollectionsPage } from './CollectionsPage.tsx';
import { ActivityPage, ColumnPage, ColumnsPage, QuestionsPage, TopicsPage } from './Directories.tsx';
import { FeedPage, PostsPage } from './Feeds.tsx';
import { Header } from './Header.tsx';
import { QuestionPage } from './QuestionPage.tsx';
import { Discover, Sidebar } from './Rails.tsx';
import { view } from './site.ts';

export function App(): ReactNode {
  const [notice, notify] = useNotice();
  return (
    <NoticeContext value={notify}>
      <Header />
      <div className="layout">
        <Sidebar />
        <main>{pageFor(view.content)}</main>
        <Discover />
      </div>
      {notice && (
        <p className="toast" role="status">
          {notice}
        </p>
      )}
    </NoticeContext>
  );
}

function pageFor(content: Content): ReactNode {
  switch (content.kind) {
    case 'feed':
      return <FeedPage {...content} />;
    case 'posts':
      return <PostsPage {...content} />;
    case 'questions':
      return <QuestionsPage {...content} />;
    case 'question':
      return <QuestionPage {...content} />;
    case 'topics':
      return <TopicsPage {...content} />;
    case 'columns':
      return <ColumnsPage />;
    case 'column':
      return <ColumnPage {...content} />;
    case 'collections':
      return <CollectionsPage {...content} />;
    case 'activity':
      return <ActivityPage {...content} />;
  }
}
