import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { unfenced } from '../../../common/files/data-file.ts';
import { fields } from '../../../common/files/fields.ts';
import { parseJson } from '../../../common/files/json-file.ts';
import { readText } from '../../../common/read-text.ts';
import { HAZARDS } from '../../../sites/kit/hazards/index.ts';
import { HAZARD_NAMES, type HazardName } from '../../../store/hazards.ts';

/** For each hazard, the scenarios that it is shown to apply to, and the variant that each meets. */
export type Twins = Partial<Record<HazardName, Record<string, string>>>;

const TwinsFile = fields(
  Object.fromEntries(
    HAZARD_NAMES.map((name) => [name, z.record(z.string(), z.enum(HAZARDS[name].variants)).optional()]),
  ),
  { closed: true },
);

/** It lies beside the folders of the specs. */
export function twinsFileFor(specFile: string): string {
  return join(dirname(dirname(specFile)), 'twins.json');
}

export function readTwins(file: string): Twins {
  return existsSync(file) ? parseJson(unfenced(readText(file)), file).read(TwinsFile) : {};
}
