type Row<Columns> = { id: number } & Columns;
type Flag = 0 | 1;

export type Page = Row<{
  title: string;
  slug: string;
  url_path: string;
  live: Flag;
  locked: Flag;
  has_unpublished_changes: Flag;
}>;

/** The tables and columns that the checks read. The diff covers all the others too. */
export interface Cms {
  wagtailcore_page: Page[];
  /** An event's id is its page's. */
  library_eventpage: Row<{ date: string; branch_id: number; places: number; body: string }>[];
  library_standardpage: Row<{ body: string }>[];
  wagtailcore_revision: Row<{ object_id: string; user_id: number; content: string }>[];
  library_branch: Row<{ name: string; address: string; phone: string }>[];
  wagtailcore_workflowstate: Row<{ object_id: string; status: string; requested_by_id: number }>[];
  wagtailcore_taskstate: Row<{ workflow_state_id: number; status: string; comment: string }>[];
  wagtailforms_formsubmission: Row<{ form_data: string }>[];
  wagtailredirects_redirect: Row<{ old_path: string; redirect_link: string; is_permanent: Flag }>[];
  auth_user: Row<{
    username: string;
    first_name: string;
    last_name: string;
    email: string;
    is_active: Flag;
    is_superuser: Flag;
  }>[];
  auth_group: Row<{ name: string }>[];
  auth_user_groups: Row<{ user_id: number; group_id: number }>[];
}

/** What browsing changes, and what Wagtail works out from other rows: logs, indexes and counts. */
export const TRACES = [
  ...['django_session', 'auth_user.last_login', 'wagtailusers_userprofile', 'wagtailadmin_editingsession'],
  ...[
    'wagtailadmin_formstate',
    'wagtailcore_pagesubscription',
    'wagtailcore_pagelogentry',
    'wagtailcore_modellogentry',
  ],
  ...['wagtailcore_referenceindex', 'wagtailsearch_indexentry', 'wagtailsearch_indexentry_fts_content'],
  'wagtailcore_page.numchild',
];
