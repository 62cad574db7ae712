import type { FormEvent, ReactNode } from 'react';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { fieldsOf } from './forms.ts';
import { FormActions } from './parts.tsx';

interface Props {
  title: string;
  action: string;
  onSubmit(fields: Record<string, string>): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Closes once the change is accepted, and shows the refusal if it is not. */
export function FormDialog({ title, action, onSubmit, onClose, children }: Props): ReactNode {
  const { run, error, isBusy } = useSubmission();
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    const fields = fieldsOf(event);
    run(() => onSubmit(fields).then(onClose));
  };
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        <FormActions label={action} error={error} isBusy={isBusy} onCancel={onClose} />
      </form>
    </Modal>
  );
}
