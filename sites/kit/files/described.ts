export type Rows = readonly (readonly (string | number)[])[];

export interface Section {
  heading?: string;
  paragraphs: readonly string[];
}

/** A line of a photographed paper. An empty one is a rule across it. */
export interface PaperLine {
  left?: string;
  right?: string;
  style?: 'title' | 'bold' | 'pen';
  /** Crossed out with a pen. */
  struck?: boolean;
}

/** A file as plain data. A state holds this and not the bytes, so seeding stays quick and the same on every machine. */
export type DescribedFile =
  | { kind: 'csv'; rows: Rows }
  | { kind: 'xlsx'; sheets: Readonly<Record<string, Rows>> }
  | { kind: 'pdf'; title: string; sections: readonly Section[] }
  | { kind: 'photo'; lines: readonly PaperLine[]; wide?: boolean };
