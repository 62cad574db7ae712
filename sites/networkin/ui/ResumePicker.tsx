import { FileText, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { Resource } from '../../kit/ui/hooks.ts';
import type { ResumeView } from '../model.ts';

interface Props {
  resumes: Resource<ResumeView[]>;
  chosenId: string | undefined;
  onChoose(resume: ResumeView): void;
}

export function ResumePicker({ resumes, chosenId, onChoose }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const { error, run } = useSubmission();
  const upload = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    onChoose(await api<ResumeView>('POST', 'resumes', { name: file.name, content }));
    resumes.reload();
  };

  return (
    <>
      {resumes.data?.map((resume) => (
        <label key={resume.id} className="resume">
          <input type="radio" name="resume" checked={resume.id === chosenId} onChange={() => onChoose(resume)} />
          <FileText />
          {resume.name}
          <span className="muted">
            {Math.ceil(resume.bytes / 1024)} KB · {formatDay(resume.day)}
          </span>
        </label>
      ))}
      <div className="actions">
        <button type="button" className="button" onClick={() => chooser.current?.click()}>
          <Upload />
          Upload résumé
        </button>
        <span className="muted">PDF, DOC, DOCX or TXT, up to 2 MB</span>
      </div>
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".pdf,.doc,.docx,.txt"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) run(() => upload(file));
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
      <Refusal error={error} className="error" />
    </>
  );
}
