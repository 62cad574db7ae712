import { api } from '../../kit/ui/api.ts';
import type { Suggestion } from '../model.ts';

const DEBOUNCE_MS = 120;

function offerSuggestions(input: HTMLInputElement, list: HTMLElement): void {
  let options: HTMLAnchorElement[] = [];
  let active = -1;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const show = (suggestions: Suggestion[]): void => {
    options = suggestions.map(optionFor);
    active = -1;
    list.replaceChildren(...options);
    list.hidden = options.length === 0;
    input.ariaExpanded = String(!list.hidden);
  };
  const load = async (): Promise<void> => {
    const query = input.value;
    // The form still searches when suggestions cannot be had.
    const suggestions = await api<Suggestion[]>('GET', `suggestions?q=${encodeURIComponent(query)}`).catch(() => []);
    if (query === input.value) show(suggestions);
  };

  input.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(load, DEBOUNCE_MS);
  });
  input.addEventListener('keydown', (event) => {
    const chosen = options[active];
    if (event.key === 'Escape') show([]);
    else if (event.key === 'Enter' && chosen) {
      event.preventDefault();
      chosen.click();
    } else if (['ArrowDown', 'ArrowUp'].includes(event.key) && options.length > 0) {
      event.preventDefault();
      active = event.key === 'ArrowDown' ? (active + 1) % options.length : (active <= 0 ? options.length : active) - 1;
      for (const [index, option] of options.entries()) option.ariaSelected = String(index === active);
    }
  });
  document.addEventListener('click', ({ target }) => {
    if (target instanceof Node && !input.form?.contains(target)) show([]);
  });
}

function optionFor({ title, tagline, href }: Suggestion): HTMLAnchorElement {
  const option = Object.assign(document.createElement('a'), { href, role: 'option' });
  option.append(title, Object.assign(document.createElement('small'), { textContent: tagline }));
  return option;
}

const input = document.querySelector<HTMLInputElement>('input[name=q]');
const list = document.querySelector<HTMLElement>('#suggestions');
if (input && list) offerSuggestions(input, list);
