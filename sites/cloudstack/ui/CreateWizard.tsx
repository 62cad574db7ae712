import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, messageOf } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { Modal } from '../../kit/ui/Modal.tsx';
import { track } from '../../kit/ui/track.ts';
import type { NewInstance } from '../model.ts';
import { Choice } from './Choice.tsx';
import { DISK_RULE, IMAGES, NAME_RULE, REGIONS, SIZE_SPECS, SIZES, ZONES } from './catalogue.ts';

interface StepProps {
  draft: NewInstance;
  set(part: Partial<NewInstance>): void;
}

const DEFAULTS: NewInstance = {
  name: '',
  region: 'us-east',
  zone: 'a',
  size: 'g2.medium',
  image: 'Ubuntu 24.04',
  diskGb: 40,
  publicIp: true,
  backups: false,
};
const STEPS = Object.entries({ Basics, Machine, Options, Review });

export function CreateWizard({ onDone, onClose }: { onDone(message: string): void; onClose(): void }): ReactNode {
  const [draft, setDraft] = useState(DEFAULTS);
  const [step, setStep] = useState(0);
  const [error, setError] = useState<string>();
  const Step = STEPS[step]?.[1] ?? Review;

  const close = (method: string): void => {
    track('create_instance_close', { method });
    onClose();
  };
  const goTo = (next: number): void => {
    setError(undefined);
    setStep(next);
  };
  const submit = async (): Promise<void> => {
    track('create_instance_next', { step: step + 1 });
    if (!NAME_RULE.pattern.test(draft.name.trim())) return setError(NAME_RULE.message);
    if (Step === Machine && (draft.diskGb < DISK_RULE.min || draft.diskGb > DISK_RULE.max))
      return setError(DISK_RULE.message);
    if (Step !== Review) return goTo(step + 1);
    try {
      await api('POST', 'instances', draft);
      onDone(`Created ${draft.name}.`);
      close('created');
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  };

  return (
    <Modal label="Create an instance" className="wizard" onClose={close}>
      <h2>Create an instance</h2>
      <button type="button" className="close" aria-label="Close" onClick={() => close('button')}>
        <X size={16} />
      </button>
      <ol>
        {STEPS.map(([name], index) => (
          <li key={name} className={index <= step ? 'reached' : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <Form onSubmit={submit}>
        <div className="fields">
          <Step draft={draft} set={(part) => setDraft({ ...draft, ...part })} />
        </div>
        <Refusal error={error} className="problem" />
        <footer>
          {step > 0 && (
            <button type="button" onClick={() => goTo(step - 1)}>
              Back
            </button>
          )}
          <button type="submit" className="primary">
            {Step === Review ? 'Create' : 'Next'}
          </button>
        </footer>
      </Form>
    </Modal>
  );
}

function Basics({ draft, set }: StepProps): ReactNode {
  return (
    <>
      <label>
        Instance name <input required value={draft.name} onChange={({ target }) => set({ name: target.value })} />
      </label>
      <Choice label="Region" value={draft.region} options={REGIONS} onChange={(region) => set({ region })} />
      <Choice label="Zone" value={draft.zone} options={ZONES} onChange={(zone) => set({ zone })} />
    </>
  );
}

function Machine({ draft, set }: StepProps): ReactNode {
  return (
    <>
      <div className="sizes">
        {SIZES.map((size) => (
          <label key={size}>
            <input type="radio" name="size" checked={draft.size === size} onChange={() => set({ size })} />{' '}
            <b>{size}</b>
            <small>
              {SIZE_SPECS[size].cpus} vCPU, {SIZE_SPECS[size].memoryGb} GB · ${SIZE_SPECS[size].monthlyUsd}/mo
            </small>
          </label>
        ))}
      </div>
      <Choice label="Image" value={draft.image} options={IMAGES} onChange={(image) => set({ image })} />
      <label>
        System disk (GB){' '}
        <input
          type="number"
          required
          value={draft.diskGb || ''}
          onChange={({ target }) => set({ diskGb: Number(target.value) })}
        />
      </label>
    </>
  );
}

function Options({ draft, set }: StepProps): ReactNode {
  return (
    <>
      <label>
        <input type="checkbox" checked={draft.publicIp} onChange={({ target }) => set({ publicIp: target.checked })} />{' '}
        Assign a public IP address
      </label>
      <label>
        <input type="checkbox" checked={draft.backups} onChange={({ target }) => set({ backups: target.checked })} />{' '}
        Take daily backups
      </label>
      <small>The instance joins the private network main-{draft.region}.</small>
    </>
  );
}

function Review({ draft }: StepProps): ReactNode {
  const facts = {
    Name: draft.name,
    Location: `${draft.region}, zone ${draft.zone}`,
    Machine: `${draft.size}, ${draft.image}, ${draft.diskGb} GB disk`,
    'Public IP': draft.publicIp ? 'Yes' : 'No',
    'Daily backups': draft.backups ? 'Yes' : 'No',
    Price: `$${SIZE_SPECS[draft.size].monthlyUsd} a month`,
  };
  return (
    <dl>
      {Object.entries(facts).map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
