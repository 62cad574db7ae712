import { type ReactNode, useState } from 'react';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Profile } from '../model.ts';
import { Avatar } from './Avatar.tsx';
import { LeadAction, MemberRail, standing } from './members.tsx';
import { PostCard } from './PostCard.tsx';
import { Menu, type MenuItems, Missing } from './parts.tsx';
import { Cover, Logo } from './pictures.tsx';
import { PROFILE_DIALOGS } from './profile-dialogs.tsx';
import { useLive, useShell } from './shell.ts';

export function ProfilePage({ id }: { id: string }): ReactNode {
  const { data: profile, error } = useLive<Profile>(`people/${id}`);
  useTitle(profile && `${profile.name} | Guildline`);
  if (!profile) return error && <Missing message={error} />;

  return (
    <div className="columns right">
      <main>
        <Intro profile={profile} />
        <section className="card">
          <h2>About</h2>
          <p className="prose">{profile.about}</p>
        </section>
        <section className="card">
          <h2>Experience</h2>
          <ul className="rows">
            {profile.experience.map(({ title, company, fromYear, toYear, summary }) => (
              <li key={company} className="byline">
                <Logo company={company} />
                <div>
                  <h3>{title}</h3>
                  <p>{company}</p>
                  <p className="muted">
                    {fromYear} – {toYear ?? 'Present'}
                  </p>
                  <p>{summary}</p>
                </div>
              </li>
            ))}
          </ul>
        </section>
        <section className="card fields">
          <h2>Education and skills</h2>
          <p>{profile.school}</p>
          <ul className="chips">
            {profile.skills.map((skill) => (
              <li key={skill}>{skill}</li>
            ))}
          </ul>
        </section>
        {profile.posts.length > 0 && <h2>Posts</h2>}
        {profile.posts.map((post) => (
          <PostCard key={post.id} post={post} />
        ))}
      </main>
      <aside>
        {profile.colleagues.length > 0 && <MemberRail title="At the same company" members={profile.colleagues} />}
      </aside>
    </div>
  );
}

function Intro({ profile }: { profile: Profile }): ReactNode {
  const { act } = useShell();
  const [dialog, setDialog] = useState<keyof typeof PROFILE_DIALOGS>();
  const OpenDialog = dialog && PROFILE_DIALOGS[dialog];
  const { id, relation, following } = profile;
  const reply = (status: string) => (): void => act('PUT', `people/${id}/reply`, { status });
  const byRelation: Record<Profile['relation'], MenuItems> = {
    self: [],
    none: [['Connect', () => setDialog('connect')]],
    invited: [['Withdraw invitation', () => setDialog('withdraw')]],
    inviting: [
      ['Accept invitation', reply('accepted')],
      ['Ignore invitation', reply('ignored')],
    ],
    connected: [['Remove connection', () => setDialog('remove')]],
  };

  return (
    <section className="card intro" aria-label="Introduction">
      <Cover look={profile.look} />
      <Avatar look={profile.look} size={116} />
      <h1>{profile.name}</h1>
      <p>{profile.headline}</p>
      <p className="muted">
        {profile.city} · {relation !== 'self' && `${standing(profile)} · `}
        <button type="button" className="link" onClick={() => setDialog('contact')}>
          Contact info
        </button>
      </p>
      <div className="actions">
        {relation === 'self' ? (
          <button type="button" className="button primary" onClick={() => setDialog('edit')}>
            Edit profile
          </button>
        ) : (
          <>
            <LeadAction member={profile} primary />
            <Menu
              label="More"
              items={[
                [following ? 'Unfollow' : 'Follow', () => act('PUT', `people/${id}/follow`, { on: !following })],
                ...byRelation[relation],
                ['View contact info', () => setDialog('contact')],
              ]}
            />
          </>
        )}
        {relation === 'none' && <span className="tag">Only connections can be messaged</span>}
        {relation === 'invited' && <span className="tag">Invitation pending</span>}
        {relation === 'inviting' && <span className="tag">Has invited you to connect</span>}
      </div>
      {OpenDialog && <OpenDialog member={profile} onClose={() => setDialog(undefined)} />}
    </section>
  );
}
