import { Download, Eye, FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { setup } from '../../kit/ui/setup.ts';
import type { FileView } from '../view-types.ts';
import { fileSize } from './format.ts';
import { IconButton } from './parts.tsx';

const TEXT = /\.(txt|csv|tsv|md|json|ics|log|xml|html?)$/i;
const PICTURE = /\.(png|jpe?g|gif|webp|svg)$/i;
const MAX_TEXT_BYTES = 100_000;

export function Attachment({ file: { id, name, bytes } }: { file: FileView }): ReactNode {
  const [preview, setPreview] = useState<ReactNode>();
  const { error, run } = useSubmission();
  const address = `${setup.base}api/files/${id}`;
  const close = (): void => setPreview(undefined);
  const load = async (): Promise<ReactNode> => {
    if (PICTURE.test(name)) return <img src={address} alt={name} />;
    if (!TEXT.test(name) || bytes > MAX_TEXT_BYTES)
      return <p>Only pictures, and text of up to 100 kB, can be shown here. Download this file to open it.</p>;
    const response = await fetch(address);
    if (!response.ok) throw new Error('This attachment could not be loaded. Please try again.');
    return <pre className="prose">{await response.text()}</pre>;
  };

  return (
    <span className="attachment">
      <a className="file" href={address} download={name}>
        <FileText size={18} /> {name} {bytes > 0 && <small>{fileSize(bytes)}</small>} <Download size={15} />
      </a>
      <IconButton icon={Eye} label={`Preview ${name}`} onClick={() => run(() => load().then(setPreview))} />
      <Refusal error={error} />
      {preview && (
        <Modal label={name} className="dialog" onClose={close}>
          <h2>{name}</h2>
          <div className="preview">{preview}</div>
          <footer>
            <button type="button" className="plain" onClick={close}>
              Close
            </button>
          </footer>
        </Modal>
      )}
    </span>
  );
}
