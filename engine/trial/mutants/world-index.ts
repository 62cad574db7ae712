type Fields = Record<string, unknown>;

/** What a site's state holds, for finding things that could be mistaken for each other. */
export class WorldIndex {
  /** Each list of entities, at any depth, by the key that it stands under. */
  readonly collections: { key: string; entities: Fields[] }[] = [];
  readonly #stringsByField = new Map<string, Set<string>>();

  constructor(state: object) {
    this.#note(state, '');
  }

  /** Entities of the same list as this one, the most alike first: those are the ones that get mixed up. */
  siblingsOf(id: unknown): string[] {
    const isIt = (entity: Fields): boolean => String(entity.id) === String(id);
    const entities = this.collections.find((one) => one.entities.some(isIt))?.entities ?? [];
    const own = Object.entries(entities.find(isIt) ?? {});
    const likeness = (other: Fields): number => own.filter(([field, value]) => other[field] === value).length;
    return entities
      .filter((entity) => !isIt(entity))
      .map((entity) => ({ id: String(entity.id), likeness: likeness(entity) }))
      .sort((a, b) => b.likeness - a.likeness)
      .map((sibling) => sibling.id);
  }

  /** The strings that stand in the same field as this one does, such as the other statuses. */
  peersOf(value: string, field: string): string[] {
    const named = this.#stringsByField.get(field);
    const peers = named?.has(value) ? named : [...this.#stringsByField.values()].find((one) => one.has(value));
    return [...(peers ?? named ?? [])].filter((other) => other !== value && other !== '');
  }

  /** All its strings, for telling what was copied from the site. */
  get text(): string {
    return [...this.#stringsByField.values()].flatMap((strings) => [...strings]).join('\n');
  }

  #note(value: unknown, key: string): void {
    if (typeof value === 'string')
      this.#stringsByField.set(key, (this.#stringsByField.get(key) ?? new Set()).add(value));
    if (typeof value !== 'object' || value === null) return;
    if (!Array.isArray(value)) {
      for (const [field, inner] of Object.entries(value)) this.#note(inner, field);
      return;
    }
    if (value.length > 0 && value.every((item) => item?.id !== undefined))
      this.collections.push({ key, entities: value });
    for (const item of value) this.#note(item, key);
  }
}
