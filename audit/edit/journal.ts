import { createHash } from 'crypto';
import { z } from 'zod';
import { MODES } from '../labels/mode';
import { readOwnFile } from '../project/settings';
import { listState, removeState, STATE_FOLDER } from './local-state';
import { writeAtomically } from './write';

const changeSchema = z.object({
  id: z.string(),
  nodePath: z.string(),
  from: z.enum(MODES),
  to: z.enum(MODES),
  addedOverride: z.boolean(),
});

const documentSchema = z.object({
  id: z.string(),
  file: z.string(),
  changes: z.array(changeSchema),
  /** Absent where the change was made in the editor's memory. */
  bytes: z
    .object({
      before: z.string(),
      after: z.string(),
      restore: z.array(z.object({ offset: z.number(), length: z.number(), text: z.string() })),
    })
    .optional(),
});

const journalSchema = z.object({ formatVersion: z.literal(1), time: z.string(), documents: z.array(documentSchema) });

export type JournalChange = z.infer<typeof changeSchema>;
export type JournalDocument = z.infer<typeof documentSchema>;
export type Journal = z.infer<typeof journalSchema>;

export const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

const fileOf = (number: number): string => `undo/${number}.json`;

/** Each apply has a number. The latest comes first. */
export function listJournals(root: string): number[] {
  const names = listState(root, 'undo').filter((name) => /^\d+\.json$/.test(name));
  return names.map((name) => parseInt(name, 10)).sort((a, b) => b - a);
}

export const readJournal = (root: string, number: number): Journal =>
  readOwnFile(root, `${STATE_FOLDER}/${fileOf(number)}`, journalSchema);

/** A journal with nothing left to undo is removed. */
export function saveJournal(root: string, number: number, journal: Journal): void {
  if (journal.documents.length === 0) removeState(root, fileOf(number));
  else writeAtomically(root, `${STATE_FOLDER}/${fileOf(number)}`, JSON.stringify(journal));
}
