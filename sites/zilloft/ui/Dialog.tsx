import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Modal } from '../../kit/ui/Modal.tsx';

interface Props {
  title: string;
  subtitle: string;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, subtitle, onClose, children }: Props): ReactNode {
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <button type="button" className="round close" aria-label="Close" onClick={onClose}>
        <X size={18} />
      </button>
      <h2>{title}</h2>
      <p className="muted">{subtitle}</p>
      {children}
    </Modal>
  );
}
