export interface Finding {
  measure: string;
  ours: string;
  beside: string;
  ratio: number;
  /** A finding without one is there to explain the others. */
  target?: { atMost: number } | { atLeast: number };
}

/** Prints a Markdown table, and sets the exit code if a target is missed. */
export function printFindings(findings: Finding[]): void {
  const lines = findings.map(({ measure, ours, beside, ratio, target }) => {
    const holds = !target || ('atMost' in target ? ratio <= target.atMost : ratio >= target.atLeast);
    const bound = target && ('atMost' in target ? `at most ${target.atMost}×` : `at least ${target.atLeast}×`);
    if (!holds) process.exitCode = 1;
    return [measure, ours, beside, `${ratio.toFixed(2)}×`, bound ? `${bound}: ${holds ? 'holds' : 'missed'}` : ''];
  });
  const heading = ['measure', 'Skidpad', 'beside', 'ratio', 'target'];
  for (const cells of [heading, heading.map(() => '---'), ...lines]) console.log(`| ${cells.join(' | ')} |`);
}

export function milliseconds(ms: number): string {
  return `${Math.round(ms).toLocaleString('en-US')} ms`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
