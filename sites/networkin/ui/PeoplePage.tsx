import type { ReactNode } from 'react';
import { counted } from '../../kit/common/words.ts';
import type { Paged } from '../../kit/index.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { MemberCard } from '../model.ts';
import { Filters, facets, KeywordSearch, useFilters } from './filters.tsx';
import { Byline, LeadAction, standing } from './members.tsx';
import { useLive } from './shell.ts';

export function PeoplePage(): ReactNode {
  const [params] = useFilters();
  const { data } = useLive<Paged<MemberCard>>(`people?${params}`);
  useTitle('People | Guildline');

  return (
    <div className="columns left">
      <aside>
        <Filters
          filters={[
            ['degree', 'Connection', ['1st', '2nd', '3rd']],
            ['city', 'Location', facets.cities],
            ['company', 'Current company', facets.companies],
            ['past', 'Past company', facets.companies],
            ['school', 'School', facets.schools],
          ]}
        />
      </aside>
      <main>
        <KeywordSearch placeholder="Name, title or company" />
        {data && (
          <section className="card">
            <h1>{counted(data.total, 'member')}</h1>
            {data.total === 0 && <p className="empty">Nobody matches. Try fewer words or filters.</p>}
            <ul className="rows">
              {data.items.map((member) => (
                <li key={member.id}>
                  <Byline member={member} size={56}>
                    <p className="muted">
                      {member.city} · {standing(member)}
                      {member.relation === 'invited' && ' · Invitation pending'}
                    </p>
                  </Byline>
                  <LeadAction member={member} />
                </li>
              ))}
            </ul>
            <Pager page={data.page} pages={data.pages} buttonClass="button" />
          </section>
        )}
      </main>
    </div>
  );
}
