import { type ReactNode, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import type { Action, SheetView } from '../model.ts';
import { ActionDialog } from './ActionDialog.tsx';
import { useAddress } from './address.ts';
import { Cell } from './DataTable.tsx';
import { Pages } from './Pages.tsx';

export function Sheet({ name }: { name: string }): ReactNode {
  const [address, setAddress, query] = useAddress({ id: '', q: '', page: '' });
  const { data, error, reload } = useResource<SheetView>(`sheets/${name}?${query}`);
  const [open, setOpen] = useState<Action>();
  const [notice, notify] = useNotice(20_000);
  if (!data) return <Refusal error={error} className="problem" />;
  const { title, note, facts, actions, links = {}, caption, headings, items } = data;
  const hasActions = items.some((row) => row.actions);
  const buttons = (list: Action[] = [], className?: string): ReactNode =>
    list.map((action) => (
      <button key={action.label} type="button" className={className} onClick={() => setOpen(action)}>
        {action.label}
      </button>
    ));

  return (
    <div className="sheet">
      <div className="toolbar">
        <h1>{title}</h1>
        <p role="status">{notice}</p>
        {Object.entries(links).map(([text, href]) => (
          <a key={text} href={href}>
            {text}
          </a>
        ))}
        {!facts && buttons(actions, 'primary')}
      </div>
      {note && <small>{note}</small>}
      {facts && actions && <div className="toolbar">{buttons(actions)}</div>}
      {facts && (
        <dl className="panel facts">
          {Object.entries(facts).map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {caption ? (
        <h2>{caption}</h2>
      ) : (
        <Form
          className="filters"
          onSubmit={(form) => setAddress({ ...address, q: String(form.get('q')).trim(), page: '' })}
        >
          <input
            name="q"
            placeholder="Words in any column"
            maxLength={200}
            defaultValue={address.q}
            autoComplete="off"
          />
          <button type="submit">Filter</button>
        </Form>
      )}
      <table className="panel" aria-label={caption ?? title}>
        <thead>
          <tr>
            {[...headings, ...(hasActions ? ['Actions'] : [])].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.length === 0 && (
            <tr>
              <td colSpan={headings.length} className="empty">
                {address.q ? 'No row has all of those words.' : 'There are none.'}
              </td>
            </tr>
          )}
          {items.map((row) => (
            <tr key={row.id}>
              {headings.map((heading, index) => (
                <td key={heading}>
                  {index === 0 && row.href ? (
                    <a href={row.href}>{row.cells[0]}</a>
                  ) : (
                    <Cell heading={heading} value={String(row.cells[index])} />
                  )}
                </td>
              ))}
              {hasActions && <td>{buttons(row.actions, 'link')}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {data.pages > 1 && (
        <div className="toolbar">
          <p>{counted(data.total, 'row')}</p>
          <Pages {...data} onTurn={(page) => setAddress({ ...address, page: String(page) })} />
        </div>
      )}
      {open && (
        <ActionDialog
          action={open}
          onDone={() => {
            notify(`Done: ${open.title.replace('?', '')}.`);
            reload();
          }}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}
