import type { SeedContext } from '../../../fixtures/index.ts';
import { type Commit, LABELS, type Login, ME, ORG, PEOPLE, PROJECTS, type Project, TEAMS } from './history.ts';

const DAY_SECONDS = 86_400;
const UNITS = ['code', 'issues', 'pulls', 'releases', 'wiki', 'projects'].map((unit) => `repo.${unit}`);

export const ACCOUNT = { user_name: ME, password: 'slack-water-at-noon' };

type Method = 'post' | 'put' | 'patch';
type Api = (by: Login | null, method: Method, path: string, data?: object) => Promise<{ id: number; number: number }>;

const mailOf = (login: string): string => `${login}@tidewater.example`;
const secondsAgo = (days: number): number => Math.round(Date.now() / 1000 - days * DAY_SECONDS);

/** Plays the history through Gitea's API, and then moves it into the past. */
export async function seed({ run, request, sql, folder }: SeedContext): Promise<void> {
  const admin = ['--username=operator', `--email=${mailOf('operator')}`, '--admin', '--random-password'];
  const flags = ['--must-change-password=false', '--access-token', `--config=${folder}/app.ini`];
  const token = /\b[\da-f]{40}\b/.exec(await run(['gitea', 'admin', 'user', 'create', ...admin, ...flags]))?.[0];
  const api: Api = async (by, method, path, data) => {
    const headers = { authorization: `token ${token}`, ...(by && { sudo: by }) };
    const response = await request[method](`/api/v1/${path}`, { data, headers });
    return JSON.parse((await response.text()) || '{}');
  };

  for (const [username, full_name] of Object.entries(PEOPLE)) {
    const password = username === ME ? ACCOUNT.password : crypto.randomUUID();
    const user = { username, full_name, password, email: mailOf(username), must_change_password: false };
    await api(null, 'post', 'admin/users', user);
  }
  await api(ME, 'post', 'orgs', { username: ORG, full_name: 'Tidewater Ferries' });
  for (const [name, { permission, members }] of Object.entries(TEAMS)) {
    const team = { name, permission, units: UNITS, includes_all_repositories: true };
    const { id } = await api(ME, 'post', `orgs/${ORG}/teams`, team);
    for (const member of members) await api(ME, 'put', `teams/${id}/members/${member}`);
  }
  const backdating: string[] = [];
  for (const [name, project] of Object.entries(PROJECTS)) backdating.push(await seedProject(api, name, project));
  await run(['gitea', 'manager', 'flush-queues', `--config=${folder}/app.ini`]);
  await sql(backdating.join(';\n'));
  await sql(`UPDATE milestone SET updated_unix = ${secondsAgo(20)};
    UPDATE user SET created_unix = ${secondsAgo(130)}; UPDATE repository SET created_unix = ${secondsAgo(125)};
    DELETE FROM access_token; DELETE FROM notification`);
}

/** Gives the statements that backdate it. */
async function seedProject(api: Api, name: string, project: Project): Promise<string> {
  const { description, commits, milestones, release, tickets } = project;
  const repo = `repos/${ORG}/${name}`;
  const { id: repoId } = await api(ME, 'post', `orgs/${ORG}/repos`, { name, description, default_branch: 'main' });
  const commit = ({ by, ago, message, files }: Commit, new_branch?: string) => {
    const [date, author] = [new Date(secondsAgo(ago) * 1000), { name: PEOPLE[by], email: mailOf(by) }];
    return api(by, 'post', `${repo}/contents`, {
      ...{ message, new_branch, author, committer: author, dates: { author: date, committer: date } },
      files: Object.entries(files).map(([path, text]) => ({ operation: 'upload', path, content: btoa(text) })),
    });
  };
  for (const one of commits) await commit(one);
  if (release)
    await api(ME, 'post', `${repo}/releases`, { tag_name: release.tag, name: release.tag, body: release.notes });

  const ids: Record<string, number> = {};
  for (const [label, color] of Object.entries(LABELS))
    ids[label] = (await api(ME, 'post', `${repo}/labels`, { name: label, color })).id;
  for (const title of milestones) ids[title] = (await api(ME, 'post', `${repo}/milestones`, { title })).id;

  const backdating = [`UPDATE release SET created_unix = ${secondsAgo(45)} WHERE repo_id = ${repoId}`];
  for (const { title, body, by, ago, labels = [], assignee, milestone, comments = [], isClosed, change } of tickets) {
    if (change) await commit({ by, ago, message: title, files: change.files }, change.branch);
    const branches = change && { head: change.branch, base: 'main' };
    const { number } = await api(by, 'post', `${repo}/${change ? 'pulls' : 'issues'}`, { title, body, ...branches });
    const issue = `${repo}/issues/${number}`;
    if (labels.length > 0) await api(ME, 'post', `${issue}/labels`, { labels: labels.map((label) => ids[label]) });
    if (assignee || milestone)
      await api(ME, 'patch', issue, { assignees: assignee && [assignee], milestone: milestone && ids[milestone] });
    for (const [author, text] of comments) await api(author, 'post', `${issue}/comments`, { body: text });
    if (isClosed) await api(assignee ?? ME, 'patch', issue, { state: 'closed' });
    if (change?.review) {
      const [reviewer, event, text] = change.review;
      await api(reviewer, 'post', `${repo}/pulls/${number}/reviews`, { event, body: text });
    }
    if (change?.isMerged) await api(ME, 'post', `${repo}/pulls/${number}/merge`, { Do: 'merge' });
    backdating.push(backdate(`SELECT id FROM issue WHERE repo_id = ${repoId} AND "index" = ${number}`, ago));
  }
  if (release) await api(ME, 'patch', `${repo}/milestones/${ids[milestones[0] ?? '']}`, { state: 'closed' });
  // The rest of the feed would say that everything was made today.
  backdating.push(`DELETE FROM action WHERE repo_id = ${repoId} AND created_unix > ${secondsAgo(0.5)}`);
  return backdating.join(';\n');
}

/** An issue's events follow it, three hours apart. */
function backdate(issueQuery: string, ago: number): string {
  const [issue, opened] = [`(${issueQuery})`, secondsAgo(ago)];
  const at = `${opened} + 10800 * (SELECT count(*) FROM comment c WHERE c.issue_id = ${issue} AND c.id <= comment.id)`;
  const last = `coalesce((SELECT max(created_unix) FROM comment WHERE issue_id = ${issue}), ${opened})`;
  return `UPDATE comment SET created_unix = ${at}, updated_unix = ${at} WHERE issue_id = ${issue};
    UPDATE issue SET created_unix = ${opened}, updated_unix = ${last}, closed_unix = is_closed * ${last} WHERE id = ${issue};
    UPDATE review SET created_unix = ${last}, updated_unix = ${last} WHERE issue_id = ${issue};
    UPDATE pull_request SET merged_unix = has_merged * ${last} WHERE issue_id = ${issue};
    UPDATE action SET created_unix = coalesce((SELECT created_unix FROM comment WHERE id = comment_id), CASE WHEN op_type IN (6, 7) THEN ${opened} ELSE ${last} END)
      WHERE repo_id = (SELECT repo_id FROM issue WHERE id = ${issue}) AND content LIKE (SELECT "index" FROM issue WHERE id = ${issue}) || '|%'`;
}
