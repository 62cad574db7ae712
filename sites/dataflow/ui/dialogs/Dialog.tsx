import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Refusal } from '../../../kit/ui/Form.tsx';
import { Modal } from '../../../kit/ui/Modal.tsx';
import { SendForm } from '../../../kit/ui/SendForm.tsx';
import { useShell } from '../shell.ts';

interface Props {
  title: string;
  note?: string;
  /** The main button. The dialog closes when `run` resolves with a reply, and stays on a refusal. */
  submit?: { text: string; run(): Promise<unknown> };
  /** Further buttons, at the start of the footer. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, note, submit, tools, children }: Props): ReactNode {
  const { refusal, close } = useShell();
  return (
    <Modal label={title} className="dialog" onClose={close}>
      <header>
        <div>
          <h2>{title}</h2>
          {note && <small>{note}</small>}
        </div>
        <button type="button" className="icon" aria-label="Close" onClick={() => close('button')}>
          <X size={18} />
        </button>
      </header>
      <SendForm
        onSubmit={async () => {
          if (await submit?.run()) close('submit');
        }}
      >
        <div className="stack">
          {children}
          <Refusal error={refusal} />
        </div>
        <footer>
          <span className="tools">{tools}</span>
          <button type="button" onClick={() => close(submit ? 'cancel' : 'done')}>
            {submit ? 'Cancel' : 'Done'}
          </button>
          {submit && (
            <button type="submit" className="primary">
              {submit.text}
            </button>
          )}
        </footer>
      </SendForm>
    </Modal>
  );
}

export function Unavailable({ error }: { error: string | undefined }): ReactNode {
  return error && <Dialog title="Not available">{error}</Dialog>;
}

interface OptionsProps<Value> {
  legend: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange(value: Value): void;
}

export function Options<Value extends string>({ legend, options, value, onChange }: OptionsProps<Value>): ReactNode {
  return (
    <fieldset className="options">
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={option}>
          <input type="radio" name={legend} checked={option === value} onChange={() => onChange(option)} /> {label}
        </label>
      ))}
    </fieldset>
  );
}
