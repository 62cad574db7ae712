import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useDismiss } from '../../kit/ui/hooks.ts';
import type { ResultsView } from '../views.ts';
import { useQuery } from './query.ts';
import { SearchBox } from './SearchBox.tsx';

export function Filters({ choices }: Pick<ResultsView, 'choices'>): ReactNode {
  const query = useQuery();
  return (
    <div className="filters">
      <SearchBox />
      <Menu label="Price" names={['minPrice', 'maxPrice']}>
        {(close) => <PriceRange onDone={close} />}
      </Menu>
      <Menu label="Beds & baths" names={['beds', 'baths']}>
        {() => (
          <>
            <AtLeast label="Bedrooms" name="beds" steps={['1', '2', '3', '4', '5']} />
            <AtLeast label="Bathrooms" name="baths" steps={['1', '1.5', '2', '3', '4']} />
          </>
        )}
      </Menu>
      <Menu label="Home type" names={['types']}>
        {() => <Checklist label="Show only" name="types" items={choices.types} />}
      </Menu>
      <Menu label="More" names={['maxHoa', 'features', 'hidePending']}>
        {() => (
          <>
            <label className="field">
              HOA fee
              <select value={query.get('maxHoa')} onChange={({ target }) => query.set({ maxHoa: target.value })}>
                <option value="">Any</option>
                <option value="0">No HOA fee</option>
                {[50, 100, 200, 300, 400].map((fee) => (
                  <option key={fee} value={fee}>{`Up to $${fee} a month`}</option>
                ))}
              </select>
            </label>
            <Checklist label="Must have" name="features" items={choices.features} />
            <fieldset>
              <legend>Status</legend>
              <label className="check">
                <input
                  type="checkbox"
                  checked={query.get('hidePending') === 'true'}
                  onChange={({ target }) => query.set({ hidePending: target.checked ? 'true' : '' })}
                />
                Hide pending sales
              </label>
            </fieldset>
          </>
        )}
      </Menu>
      {query.text && (
        <button type="button" className="plain" onClick={query.clear}>
          Reset search
        </button>
      )}
    </div>
  );
}

function Menu({
  label,
  names,
  children,
}: {
  label: string;
  names: string[];
  children(close: () => void): ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const isSet = names.some(useQuery().get);
  return (
    <div className="menu">
      <button
        type="button"
        className={classes(isSet && 'chosen')}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {label} <ChevronDown size={15} />
      </button>
      {isOpen && <Popover onClose={close}>{children(close)}</Popover>}
    </div>
  );
}

function Popover({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onClose)} className="popover stack">
      {children}
    </div>
  );
}

function PriceRange({ onDone }: { onDone(): void }): ReactNode {
  const query = useQuery();
  const [error, setError] = useState<string>();
  const apply = (form: FormData): void => {
    const [minPrice = '', maxPrice = ''] = form.getAll('price').map((value) => String(value).replace(/[$,\s]/g, ''));
    if (/\D/.test(minPrice + maxPrice)) setError('Enter whole dollars, such as 450,000.');
    else if (maxPrice && Number(minPrice) > Number(maxPrice)) setError('The minimum is above the maximum.');
    else {
      query.set({ minPrice, maxPrice });
      onDone();
    }
  };
  return (
    <Form className="stack" onSubmit={apply}>
      <div className="row">
        <label className="field">
          Minimum price
          <input name="price" placeholder="No minimum" defaultValue={query.get('minPrice')} />
        </label>
        <label className="field">
          Maximum price
          <input name="price" placeholder="No maximum" defaultValue={query.get('maxPrice')} />
        </label>
      </div>
      <Refusal error={error} />
      <button type="submit" className="primary">
        Apply
      </button>
    </Form>
  );
}

function AtLeast({ label, name, steps }: { label: string; name: string; steps: string[] }): ReactNode {
  const query = useQuery();
  return (
    <fieldset className="row">
      <legend>{label}</legend>
      {['', ...steps].map((step) => (
        <button
          key={step}
          type="button"
          aria-pressed={query.get(name) === step}
          onClick={() => query.set({ [name]: step })}
        >
          {step ? `${step}+` : 'Any'}
        </button>
      ))}
    </fieldset>
  );
}

function Checklist({ label, name, items }: { label: string; name: string; items: readonly string[] }): ReactNode {
  const query = useQuery();
  const chosen = query.get(name).split(',');
  const toggle = (toggled: string): void =>
    query.set({ [name]: items.filter((item) => chosen.includes(item) !== (item === toggled)).join() });
  return (
    <fieldset className="checklist">
      <legend>{label}</legend>
      {items.map((item) => (
        <label key={item} className="check">
          <input type="checkbox" checked={chosen.includes(item)} onChange={() => toggle(item)} />
          {item}
        </label>
      ))}
    </fieldset>
  );
}
