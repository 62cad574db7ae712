type Row<Columns> = { id: number } & Columns;
type Flag = 0 | 1;

export type Issue = Row<{
  repo_id: number;
  index: number;
  name: string;
  content: string;
  milestone_id: number;
  is_closed: Flag;
  is_pull: Flag;
}>;

/** The tables and columns that the checks read. The diff covers all the others too. */
export interface Forge {
  user: Row<{ name: string; full_name: string }>[];
  team: Row<{ name: string }>[];
  team_user: Row<{ team_id: number; uid: number }>[];
  repository: Row<{ name: string; description: string }>[];
  star: Row<{ uid: number; repo_id: number }>[];
  branch: Row<{ repo_id: number; name: string; commit_id: string; is_deleted: Flag }>[];
  issue: Issue[];
  issue_label: Row<{ issue_id: number; label_id: number }>[];
  issue_assignees: Row<{ issue_id: number; assignee_id: number }>[];
  /** Remarks, and events such as a change of label. */
  comment: Row<{ type: number; issue_id: number; content: string }>[];
  label: Row<{ repo_id: number; name: string; color: string }>[];
  milestone: Row<{ repo_id: number; name: string; is_closed: Flag; deadline_unix: number }>[];
  pull_request: Row<{ issue_id: number; head_branch: string; has_merged: Flag }>[];
  review: Row<{ type: number; issue_id: number; reviewer_id: number; content: string }>[];
  release: Row<{ repo_id: number; tag_name: string; title: string; is_draft: Flag; is_prerelease: Flag }>[];
}

const columns = (table: string, names: string): string[] => names.split(' ').map((name) => `${table}.${name}`);

/** What browsing changes, and what Gitea works out from other rows: feeds, counts and times. */
export const TRACES = [
  ...['session', 'user_setting', 'review_state', 'notification', 'action', 'issue_user', 'issue_index'],
  ...['issue_content_history', 'access', 'repo_indexer_status', 'language_stat', 'repo_license'],
  ...columns('user', 'updated_unix last_login_unix avatar language diff_view_style num_stars num_members'),
  ...columns('repository', 'updated_unix size git_size num_stars num_watches num_issues num_closed_issues'),
  ...columns('repository', 'num_pulls num_closed_pulls num_milestones num_closed_milestones'),
  ...columns('issue', 'updated_unix closed_unix num_comments content_version'),
  ...columns('label', 'updated_unix num_issues num_closed_issues'),
  ...columns('milestone', 'updated_unix closed_date_unix num_issues num_closed_issues completeness'),
  ...columns(
    'pull_request',
    'status merged_unix merge_base commits_ahead commits_behind conflicted_files changed_protected_files',
  ),
  'team.num_members',
];
