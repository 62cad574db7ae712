import type { ReactNode } from 'react';
import { useSearch } from 'wouter';
import type { Paged } from '../../kit/lists.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import type { Talent } from '../views.ts';
import { Filter, Found, SearchBox, SkillFilter } from './filters.tsx';
import { shell } from './format.ts';
import { Byline, Heading, Problem, Skills } from './parts.tsx';
import { TalentActions } from './TalentActions.tsx';

const ORDERS = [
  ['cheapest', 'Lowest rate'],
  ['dearest', 'Highest rate'],
  ['success', 'Job success'],
] as const;

export function TalentSearch(): ReactNode {
  const { data, error, reload } = useResource<Paged<Talent>>(`talent?${useSearch()}`);
  return (
    <>
      <Heading title="Find talent">
        <SearchBox label="Name, role or skill" />
      </Heading>
      <div className="card row">
        <SkillFilter />
        <Filter name="country" label="Country" choices={shell.countries} />
        <Filter
          name="success"
          label="Job success"
          choices={['80', '90', '95'].map((least) => [least, `${least}% and up`] as const)}
        />
        <Filter
          name="rate"
          label="Hourly rate"
          choices={['30', '45', '60', '75'].map((most) => [most, `Up to $${most}`] as const)}
        />
        <Filter name="saved" label="Show" unset="Everyone" choices={[['1', 'Saved only']]} />
        <Filter name="sort" label="Sort by" unset="Most hours" choices={ORDERS} />
      </div>
      <Problem error={error} />
      {data && <Found total={data.total} noun="freelancer" />}
      {data?.items.map((person) => (
        <article key={person.id} className="card stack tight">
          <Byline person={person}>
            <TalentActions person={person} onChange={reload} />
          </Byline>
          <p>{person.bio}</p>
          <div className="toolbar">
            <Skills skills={person.skills} />
            <span className="muted">{person.hours.toLocaleString('en-US')} hours worked</span>
          </div>
        </article>
      ))}
      {data && <Pager page={data.page} pages={data.pages} />}
    </>
  );
}
