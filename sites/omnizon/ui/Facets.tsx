import type { FormEvent, ReactNode } from 'react';
import type { Facet } from '../search.ts';
import { fieldsOf, useFilters } from './forms.ts';
import { Choice } from './parts.tsx';

const FILTERS = ['category', 'feature', 'brand', 'rating', 'express', 'deals', 'min', 'max'];

export function Facets({ facets }: { facets: Facet[] }): ReactNode {
  const [params, refine] = useFilters();
  const toggle = (param: string, value: string, label: ReactNode): ReactNode => {
    const chosen = params.getAll(param);
    const checked = chosen.includes(value);
    const next = checked ? chosen.filter((other) => other !== value) : [...chosen, value];
    // Features belong to one category, so they go when it changes.
    const changes = { ...(param === 'category' && { feature: '' }), [param]: next };
    return (
      <Choice key={value} type="checkbox" checked={checked} onChange={() => refine(changes)}>
        {label}
      </Choice>
    );
  };
  const setPrices = (event: FormEvent<HTMLFormElement>): void => refine({ min: '', max: '', ...fieldsOf(event) });

  return (
    <aside className="facets">
      <fieldset>
        <legend>Delivery and offers</legend>
        {toggle('express', '1', 'Express delivery')}
        {toggle('deals', '1', 'Marked down')}
      </fieldset>
      <fieldset>
        <legend>Customer rating</legend>
        {['4.5', '4', '3.5', ''].map((rating) => (
          <Choice key={rating} checked={(params.get('rating') ?? '') === rating} onChange={() => refine({ rating })}>
            {rating ? `${rating} stars and up` : 'Any rating'}
          </Choice>
        ))}
      </fieldset>
      {facets.map(({ param, label, options }) => (
        <fieldset key={param}>
          <legend>{label}</legend>
          {options.map(({ value, count }) => toggle(param, value, `${value} (${count})`))}
        </fieldset>
      ))}
      <form key={`${params.get('min')}-${params.get('max')}`} onSubmit={setPrices}>
        <fieldset className="row">
          <legend>Price</legend>
          <input
            name="min"
            type="number"
            step="any"
            min="0"
            placeholder="$ Min"
            defaultValue={params.get('min') ?? ''}
          />
          <input
            name="max"
            type="number"
            step="any"
            min="0"
            placeholder="$ Max"
            defaultValue={params.get('max') ?? ''}
          />
          <button type="submit">Apply</button>
        </fieldset>
      </form>
      {FILTERS.some((name) => params.has(name)) && (
        <button
          type="button"
          className="link"
          onClick={() => refine(Object.fromEntries(FILTERS.map((name) => [name, ''])))}
        >
          Clear filters
        </button>
      )}
    </aside>
  );
}
