import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { TestInfo } from '@playwright/test';
import type { TestCase } from '@playwright/test/reporter';

/** The annotation by which a test names its scenario itself, as `<site>/<name>`. */
export const SCENARIO_ANNOTATION = 'scenario';

const COMMENT = /^\s*(\/\/.*|\/\*[\s\S]*?\*\/)/gm;
const DECLARATION =
  /(?<![\w$.])(?:test\(|(?:\w+Test|it)\(\s*['"`]|(?:\w+Test|test|it)\.(?:only|skip|fixme|fail)\(\s*['"`][^\n]*?['"`],)/g;
const LOOP = /\bfor \(|\bfor\(|\.(forEach|map)\(/;

export interface DeclaredTest {
  file: string;
  /** Those of its `describe` blocks, and then its own. */
  titles: string[];
  annotations: { type: string; description?: string }[];
}

const sharedFiles = new Map<string, boolean>();

/** `<folder>/<file>`; where the file holds several scenarios, `<folder>/<file>--<title>`. */
export function scenarioOf({ file, titles, annotations }: DeclaredTest): string {
  const named = annotations.find(({ type }) => type === SCENARIO_ANNOTATION)?.description;
  if (named) return named;
  const name = `${basename(dirname(file))}/${basename(file).replace(/(\.spec|\.test)?\.[cm]?[jt]sx?$/, '')}`;
  if (!sharedFiles.has(file)) sharedFiles.set(file, declaresSeveral(sourceOf(file)));
  const words =
    titles
      .join(' ')
      .replace(/@\S+/g, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return sharedFiles.get(file) ? `${name}--${words.join('-')}` : name;
}

export function scenarioOfTest(test: TestCase | TestInfo): string {
  const { annotations } = test;
  return 'location' in test
    ? scenarioOf({ file: test.location.file, titles: test.titlePath().slice(3), annotations })
    : scenarioOf({ file: test.file, titles: test.titlePath.slice(1), annotations });
}

/** From the source, since a worker is told of no test but its own, and a reporter of none that a filter left out. */
export function declaresSeveral(source: string): boolean {
  const code = source.replace(COMMENT, '');
  const [first, ...others] = code.matchAll(DECLARATION);
  if (!first || others.length > 0) return first !== undefined;

  // The test's own line, and each line above it that is less indented, open the blocks that hold it.
  let depth = Number.POSITIVE_INFINITY;
  return `${code.slice(0, first.index)}test`
    .split('\n')
    .reverse()
    .some((line) => {
      const indent = line.search(/\S/);
      if (indent < 0 || indent >= depth) return false;
      depth = indent;
      return LOOP.test(line);
    });
}

function sourceOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    // Blobs can be merged where the specs are not.
    return '';
  }
}
