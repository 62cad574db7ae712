import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useHighlight } from '../../kit/ui/forms.ts';
import { useDebounced, useDismiss, useResource } from '../../kit/ui/hooks.ts';

export function SkillPicker({ skills, onChange }: { skills: string[]; onChange(skills: string[]): void }): ReactNode {
  const [text, setText] = useState('');
  const query = useDebounced(text.trim(), 120);
  const { data } = useResource<string[]>(query ? `skills?q=${encodeURIComponent(query)}` : undefined);
  const suggestions = text.trim() ? data?.filter((skill) => !skills.includes(skill)) : undefined;
  const add = (skill: string): void => {
    onChange([...skills, skill]);
    setText('');
  };
  const { index, onKeyDown } = useHighlight(suggestions ?? [], add);

  return (
    <>
      <ul className="chips" aria-label="Chosen skills">
        {skills.map((skill) => (
          <li key={skill}>
            {skill}
            <button
              type="button"
              aria-label={`Remove ${skill}`}
              onClick={() => onChange(skills.filter((other) => other !== skill))}
            >
              <X size={14} />
            </button>
          </li>
        ))}
      </ul>
      <div className="picker">
        <label className="field">
          Search skills
          <input
            role="combobox"
            aria-expanded={suggestions !== undefined}
            autoComplete="off"
            placeholder="Start typing, then choose from the list"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={onKeyDown}
          />
        </label>
        {suggestions && (
          <Suggestions onDismiss={() => setText('')}>
            {suggestions.map((skill, at) => (
              <div key={skill} role="option" aria-selected={at === index} onClick={() => add(skill)}>
                {skill}
              </div>
            ))}
            {suggestions.length === 0 && <p className="muted">No other skill matches.</p>}
          </Suggestions>
        )}
      </div>
    </>
  );
}

function Suggestions({ onDismiss, children }: { onDismiss(): void; children: ReactNode }): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onDismiss)} role="listbox" className="suggestions">
      {children}
    </div>
  );
}
