import { addDays } from '../../sites/kit/index.ts';

const TYPED = [
  'Quarterly plan',
  'x',
  '',
  'ana@example.com',
  '4242424242424242',
  '12/29',
  '123',
  '94110',
  '415-555-0134',
];
const TIMES = ['08:00', '12:30', '19:00', '23:30'];
const NUMBERS = [0, 1, 1, 2, 2, 3, 5, 20, 100, 2500, -1];

/** The values that a site has shown or holds, by the name that they stand under. */
export class Values {
  #byName = new Map();
  #seen = new Set();

  constructor(random, today) {
    this.random = random;
    this.typed = [...TYPED, ...TIMES, ...[-3, 0, 1, 2, 9, 12, 30].map((days) => addDays(today, days))];
  }

  /** The ids in a list `orders` are filed under `order` too, which is where `orderId` and `/orders/:id` look. */
  learn(value, name = '', list = '') {
    if (Array.isArray(value)) for (const item of value) this.learn(item, name, name);
    else if (value && typeof value === 'object')
      for (const [field, inner] of Object.entries(value)) this.learn(inner, field, list);
    else if (['string', 'number'].includes(typeof value) && String(value).length < 200) {
      this.#file(name, value);
      if (/^(id|slug|code|number|symbol|key)$/.test(name)) this.#file(list, value);
    }
  }

  /** A value for a JSON schema. */
  make(schema, name) {
    const { random } = this;
    if ('const' in schema) return schema.const;
    if (schema.enum) return random.pick(schema.enum);
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return this.make(random.pick(choices), name);
    if (schema.allOf) return Object.assign({}, ...schema.allOf.map((part) => this.make(part, name)));
    const type = Array.isArray(schema.type) ? random.pick(schema.type) : schema.type;
    if (type === 'null') return null;
    if (type === 'boolean') return random.chance(0.5);
    if (type === 'array') {
      const length = Math.min(schema.maxItems ?? 2, random.pick([0, 1, 1, 2]));
      const items = schema.prefixItems ?? Array(Math.max(schema.minItems ?? 0, length)).fill(schema.items ?? {});
      return items.map((item) => this.make(item, name));
    }
    if (type === 'object') {
      const isGiven = ([field]) => schema.required?.includes(field) || random.chance(0.5);
      const fields = Object.entries(schema.properties ?? {}).filter(isGiven);
      return Object.fromEntries(fields.map(([field, inner]) => [field, this.make(inner, field)]));
    }
    return this.#plain({ ...schema, type }, name);
  }

  #plain({ type, pattern, minLength = 0, minimum = -Infinity, maximum = Infinity }, name) {
    const { random } = this;
    const isNumber = type === 'number' || type === 'integer';
    const shape = new RegExp(pattern ?? '');
    const fits = isNumber
      ? (value) => typeof value === 'number' && value >= minimum && value <= maximum
      : (value) => String(value).length >= minLength && shape.test(value);
    const named = this.#byName.get(stemOf(name));
    for (let tries = 0; tries < 30; tries++) {
      const made = isNumber ? NUMBERS : this.typed;
      const other = random.chance(0.5) ? made : random.pick([...this.#byName.values(), made]);
      const pool = named && random.chance(0.8) ? named : other;
      // The newest values are those that the walk itself has made.
      const value = random.pick(random.chance(0.4) ? pool.slice(-3) : pool);
      if (fits(value)) return isNumber ? value : String(value);
    }
    return isNumber ? Math.max(minimum, 1) : '';
  }

  #file(name, value) {
    const stem = stemOf(name);
    if (this.#seen.has(`${stem} ${value}`)) return;
    this.#seen.add(`${stem} ${value}`);
    if (!this.#byName.has(stem)) this.#byName.set(stem, []);
    this.#byName.get(stem).push(value);
  }
}

function stemOf(name) {
  return name.replace(/(?<=.)Ids?$/, '').replace(/(ies|y|e?s|e)$/, '');
}
