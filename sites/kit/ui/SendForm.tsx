import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Form } from './Form.tsx';

interface Props extends Omit<ComponentProps<typeof Form>, 'onSubmit'> {
  onSubmit(fields: FormData): Promise<unknown>;
}

/** A form that takes no second submit while the first is on its way, so that a double click sends once. */
export function SendForm({ onSubmit, ...form }: Props): ReactNode {
  const isSending = useRef(false);
  const submit = async (fields: FormData): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    try {
      await onSubmit(fields);
    } finally {
      isSending.current = false;
    }
  };
  return <Form {...form} onSubmit={submit} />;
}
