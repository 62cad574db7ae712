import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { MASK } from '../../common/mask.ts';
import type { Film, FilmNode, NodeState } from '../../store/film.ts';
import type { Footage } from '../browser/film/camera.ts';
import { mapUrls } from '../browser/film/ui/contract.ts';
import { type FilmSecrets, masksForFilm } from './safeguards/film-masks.ts';

/** A secret may run through several of these, as in `<b>4242</b> <b>4242</b>…`. */
const INLINE = /^(span|a|b|i|u|s|em|strong|small|mark|code|kbd|samp|sub|sup|font|bdi|wbr|svg tspan)$/;
const KEPT_WHEN_COVERED = ['id', 'class', 'type', 'width', 'height', 'size', 'rows', 'cols', 'hidden', 'disabled'];
/** These hold no words, and a drawing's numbers can pass for a card's. */
const GEOMETRY = /^(d|points|viewBox|transform)$/;
const SVG_WORDS = />[^<]+<|\s([\w:-]+)=(?:"[^"]*"|'[^']*')/g;
const MEDIA_TYPE = /^[\w.+-]+\/[\w.+-]+$/;

/** The film's file: what its moments show, with each node once, its assets inside, and its secrets masked. */
export async function developFilm(footage: Footage, secrets: FilmSecrets): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify(new Developer(footage, secrets).film()));
}

class Developer {
  readonly #footage: Footage;
  readonly #maskSecrets: (text: string) => string;
  readonly #masks: ReturnType<typeof masksForFilm>;
  readonly #nodes = new Table<FilmNode>();
  readonly #assets = new Table<string>();
  readonly #indexOf = once((index: number) => this.#develop(index));
  readonly #words = once((text: string) => this.#masks.words(text));
  readonly #sheet = once((css: string) => this.#withAssets(this.#footage.assets.withImports(css)));
  readonly #address = once((url: string) => this.#addAsset(url));

  constructor(footage: Footage, secrets: FilmSecrets) {
    this.#footage = footage;
    this.#maskSecrets = secrets.text;
    this.#masks = masksForFilm(footage.nodes, secrets);
  }

  film(): Film {
    const moments = this.#footage.moments.map(({ root, url, dialog, ...moment }) => ({
      ...moment,
      ...{ root: this.#indexOf(root), url: this.#words(url), dialog: dialog && this.#words(dialog) },
    }));
    return {
      nodes: this.#nodes.items,
      moments,
      assets: this.#assets.items,
      limitsReached: this.#footage.limitsReached,
    };
  }

  #develop(index: number): number {
    const [name, given, children, state] = this.#footage.nodes[index] as FilmNode;
    const attributes: Record<string, string> = {};
    for (const key in given)
      if (!state?.isCovered || KEPT_WHEN_COVERED.includes(key))
        attributes[key] = this.#attribute(name, key, given[key] ?? '');
    const node: FilmNode = state?.isCovered
      ? [name, attributes, children.length > 0 ? [MASK] : [], coveredState(state)]
      : [name, attributes, this.#children(children)];
    if (state && !state.isCovered) node.push(this.#state(state));
    return this.#nodes.add(node, JSON.stringify(node));
  }

  #attribute(name: string, key: string, value: string): string {
    if (key === 'style') return this.#withAssets(value);
    if (key === 'href' && name === 'svg image') return this.#address(value);
    if (key === 'class' || key === 'type') return this.#maskSecrets(value);
    return GEOMETRY.test(key) ? value : this.#words(value);
  }

  #state(state: NodeState): NodeState {
    const { value, css, picture } = state;
    return {
      ...state,
      value: value && this.#masks.value(value),
      css: css && this.#sheet(css),
      picture: picture && this.#address(picture),
    };
  }

  /** Where a secret shows only when the texts of a line are joined, that line becomes one text. */
  #children(given: FilmNode[2]): FilmNode[2] {
    const children: FilmNode[2] = [];
    let line: FilmNode[2] = [];
    const endLine = (): void => {
      const joined = line.length > 1 ? line.map(this.#inlineTextOf).join('') : '';
      const apart = (): string => line.map((child) => this.#words(this.#inlineTextOf(child) ?? '')).join('');
      if (this.#words(joined) !== joined && this.#words(joined) !== apart()) children.push(this.#words(joined));
      else
        for (const child of line) children.push(typeof child === 'string' ? this.#words(child) : this.#indexOf(child));
      line = [];
    };
    for (const child of given) {
      const isInline = this.#inlineTextOf(child) !== undefined;
      if (!isInline) endLine();
      line.push(child);
      if (!isInline) endLine();
    }
    endLine();
    return children;
  }

  readonly #inlineTextOf = (child: string | number): string | undefined =>
    typeof child === 'string' ? child : this.#inlineText(child);

  readonly #inlineText = once((index: number): string | undefined => {
    const [name, , children, state] = this.#footage.nodes[index] as FilmNode;
    if (!INLINE.test(name)) return undefined;
    return state?.isCovered ? MASK : children.map((child) => this.#inlineTextOf(child) ?? '\n').join('');
  });

  #withAssets(css: string): string {
    return this.#maskSecrets(css.includes('(') ? mapUrls(css, this.#address) : css);
  }

  #addAsset(url: string): string {
    const asset = this.#footage.assets.get(url);
    if (!asset) return '';
    const type = MEDIA_TYPE.test(asset.type) ? asset.type : 'application/octet-stream';
    const maskWords = (svg: string): string =>
      svg.replace(SVG_WORDS, (words, attribute = '') => (GEOMETRY.test(attribute) ? words : this.#words(words)));
    const bytes = type === 'image/svg+xml' ? Buffer.from(maskWords(asset.bytes.toString())) : asset.bytes;
    const dataUrl = `data:${type};base64,${bytes.toString('base64')}`;
    return `asset:${this.#assets.add(dataUrl, dataUrl)}`;
  }
}

function coveredState({ value, scroll, pseudoClasses }: NodeState): NodeState {
  return { isCovered: true, value: value && MASK, scroll, pseudoClasses };
}

/** A list that holds each thing once. */
class Table<T> {
  readonly items: T[] = [];
  readonly #indexes = new Map<string, number>();

  add(item: T, key: string): number {
    const index = this.#indexes.get(key) ?? this.items.push(item) - 1;
    this.#indexes.set(key, index);
    return index;
  }
}

function once<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, work(key));
    return values.get(key) as Value;
  };
}
