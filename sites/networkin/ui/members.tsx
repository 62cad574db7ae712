import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import { classes } from '../../kit/ui/classes.ts';
import type { Face, MemberCard } from '../model.ts';
import { Avatar } from './Avatar.tsx';
import { Cover } from './pictures.tsx';
import { useLive, useShell } from './shell.ts';

export function standing({ relation, mutuals }: MemberCard): string {
  const degree = mutuals > 0 ? '2nd' : '3rd';
  const shared = mutuals > 0 ? ` · ${counted(mutuals, 'mutual connection')}` : '';
  return `${relation === 'connected' ? '1st' : degree}${shared}`;
}

export function Byline({ member, size, children }: { member: Face; size?: number; children?: ReactNode }): ReactNode {
  return (
    <div className="byline">
      <Avatar look={member.look} size={size} />
      <div>
        <Link href={`/people/${member.id}`} className="name">
          {member.name}
        </Link>
        <p className="headline">{member.headline}</p>
        {children}
      </div>
    </div>
  );
}

/** Message for a connection, and Follow for anyone else. */
export function LeadAction({ member, primary }: { member: MemberCard; primary?: boolean }): ReactNode {
  const { act } = useShell();
  const { id, following, relation } = member;
  if (relation === 'connected') {
    return (
      <Link href={`/messages/${id}`} className={classes('button', primary && 'primary')}>
        Message
      </Link>
    );
  }
  return (
    <button
      type="button"
      className={classes('button', primary && !following && 'primary')}
      onClick={() => act('PUT', `people/${id}/follow`, { on: !following })}
    >
      {following ? <Check /> : <Plus />}
      {following ? 'Following' : 'Follow'}
    </button>
  );
}

export function MemberRail({ title, members }: { title: string; members: MemberCard[] }): ReactNode {
  return (
    <section className="card rail">
      <h2>{title}</h2>
      {members.map((member) => (
        <Byline key={member.id} member={member} size={42}>
          <LeadAction member={member} />
        </Byline>
      ))}
    </section>
  );
}

export function Suggestions(): ReactNode {
  const { data } = useLive<MemberCard[]>('suggestions');
  return data && <MemberRail title="People you may know" members={data} />;
}

export function MyCard(): ReactNode {
  const { me, connections, invitations, savedJobs } = useShell();
  return (
    <section className="card my-card">
      <Cover look={me.look} />
      <Byline member={me} size={68}>
        <p className="muted">{me.city}</p>
      </Byline>
      <nav className="side-links" aria-label="Shortcuts">
        <Link href="/people?degree=1st">
          Connections <b>{connections}</b>
        </Link>
        <Link href="/network">
          Invitations <b>{invitations}</b>
        </Link>
        <Link href="/jobs?list=saved">
          Saved jobs <b>{savedJobs}</b>
        </Link>
      </nav>
    </section>
  );
}
