import type { ComponentProps, ReactNode } from 'react';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit(fields: FormData): void;
}

/** A form that the page handles itself, so that submitting it loads nothing. */
export function Form({ onSubmit, ...form }: FormProps): ReactNode {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    />
  );
}

interface RefusalProps {
  error: string | null | undefined;
  className?: string;
}

/** Announces why a change was refused, if it was. The site styles the class. */
export function Refusal({ error, className = 'refusal' }: RefusalProps): ReactNode {
  return (
    error && (
      <p role="alert" className={className}>
        {error}
      </p>
    )
  );
}
