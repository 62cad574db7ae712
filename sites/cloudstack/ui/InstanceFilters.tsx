import { type ReactNode, useState } from 'react';
import { Form } from '../../kit/ui/Form.tsx';
import { track } from '../../kit/ui/track.ts';
import { Choice } from './Choice.tsx';
import { REGIONS, SORTS, ZONES } from './catalogue.ts';

export type Filters = Record<'q' | 'region' | 'zone' | 'status' | 'sort', string>;

export const NO_FILTERS: Filters = { q: '', region: '', zone: '', status: '', sort: '' };

export function InstanceFilters({
  initial,
  onApply,
}: {
  initial: Filters;
  onApply(filters: Filters): void;
}): ReactNode {
  const [draft, setDraft] = useState(initial);
  const set = (field: keyof Filters) => (value: string) => setDraft({ ...draft, [field]: value });
  return (
    <Form
      className="filters"
      aria-label="Filters"
      onSubmit={() => {
        track('filter_apply', { region: draft.region, zone: draft.zone, searchQuery: draft.q });
        onApply(draft);
      }}
    >
      <Choice label="Region" blank="All regions" value={draft.region} options={REGIONS} onChange={set('region')} />
      <Choice label="Zone" blank="All zones" value={draft.zone} options={ZONES} onChange={set('zone')} />
      <Choice
        label="Status"
        blank="Any status"
        value={draft.status}
        options={['Running', 'Stopped']}
        onChange={set('status')}
      />
      <Choice label="Order" blank="Default" value={draft.sort} options={SORTS} onChange={set('sort')} />
      <input placeholder="Name, ID or IP address" value={draft.q} onChange={({ target }) => set('q')(target.value)} />
      <button type="submit" className="primary">
        Apply
      </button>
      <button
        type="button"
        onClick={() => {
          track('filter_reset');
          setDraft(NO_FILTERS);
          onApply(NO_FILTERS);
        }}
      >
        Reset
      </button>
    </Form>
  );
}
