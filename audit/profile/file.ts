import { existsSync } from 'fs';
import { z } from 'zod';
import { type Counts, LINK_LIMITS } from '../../runtime/debug/protocol';
import { readOwnFile } from '../project/settings';

export const PROFILE_FILE = 'label-lens.profile.json';

const count = z.number().nonnegative().finite();
export const shortText = z.string().max(LINK_LIMITS.text);

const countsSchema = z.object({
  seconds: count,
  textSeconds: count,
  colourSeconds: count,
  text: count,
  colour: count,
  style: count,
  shown: count,
  redrawMs: count,
  copies: count,
  characters: z.string().max(LINK_LIMITS.characters),
  scenes: z.array(shortText).max(1000),
}) satisfies z.ZodType<Counts>;

export const recordSchema = countsSchema.extend({ id: shortText, path: shortText });

const profileSchema = z.object({
  formatVersion: z.literal(1),
  runs: count,
  /** By the label's id. */
  labels: z.record(countsSchema),
  /** By node path. */
  madeInCode: z.record(countsSchema),
});

export type Profile = z.infer<typeof profileSchema>;

export function readProfile(root: string): Profile {
  const empty: Profile = { formatVersion: 1, runs: 0, labels: {}, madeInCode: {} };
  return existsSync(`${root}/${PROFILE_FILE}`) ? readOwnFile(root, PROFILE_FILE, profileSchema) : empty;
}
