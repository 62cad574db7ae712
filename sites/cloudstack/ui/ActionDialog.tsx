import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { Action, Field } from '../model.ts';
import { Choice } from './Choice.tsx';

export function ActionDialog({
  action,
  onDone,
  onClose,
}: {
  action: Action;
  onDone(): void;
  onClose(): void;
}): ReactNode {
  const { title, request, submit, fields = [], fixed, note, warning } = action;
  const [typed, setTyped] = useState<Record<string, Field['value']>>({});
  const { run, error, isBusy } = useSubmission();
  const send = async (): Promise<void> => {
    const [method, path = ''] = request.split(' ');
    const values = fields.map(({ name, value }) => [
      name,
      typeof value === 'number' ? Number(typed[name] ?? value) : (typed[name] ?? value),
    ]);
    await api(method as Parameters<typeof api>[0], path, { ...fixed, ...Object.fromEntries(values) });
    onDone();
    onClose();
  };

  const control = ({ name, label, value, options }: Field): ReactNode => {
    const shown = typed[name] ?? value;
    const set = (next: Field['value']): void => setTyped({ ...typed, [name]: next });
    if (options) return <Choice key={name} label={label} value={String(shown)} options={options} onChange={set} />;
    return typeof shown === 'boolean' ? (
      <label key={name}>
        <input type="checkbox" checked={shown} onChange={({ target }) => set(target.checked)} /> {label}
      </label>
    ) : (
      <label key={name}>
        {label}{' '}
        <input
          type={typeof value === 'number' ? 'number' : 'text'}
          value={shown}
          onChange={({ target }) => set(target.value)}
        />
      </label>
    );
  };

  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <h2>{title}</h2>
      <Form noValidate onSubmit={() => run(send)}>
        <div className="fields">
          {fields.map(control)}
          {note && <p>{note}</p>}
          {warning && <p className="problem">{warning}</p>}
          <Refusal error={error} className="problem" />
        </div>
        <footer>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={isBusy}>
            {submit}
          </button>
        </footer>
      </Form>
    </Modal>
  );
}
