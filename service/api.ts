import { z } from 'zod';
import { labelChoiceSchema } from '../audit/edit/choices';
import type { PrewarmSummary } from '../audit/prewarm/write';
import { recordSchema } from '../audit/profile/file';
import type { ProfileSummary } from '../audit/profile/merge';
import { rendererSchema, targetSchema } from '../audit/project/settings';
import type { DocumentDetail, Excerpt, HistoryEntry, LabelPreview, Outcome, Report } from '../audit/report/types';

const base = z.object({ language: z.enum(['en', 'zh']).optional() });
const choice = base.extend({ target: targetSchema.optional(), renderer: rendererSchema.optional() });

/** What the panels may ask of either host. */
export const REQUESTS = {
  audit: choice,
  apply: choice.extend({ choices: z.array(labelChoiceSchema), dryRun: z.boolean().optional() }),
  undo: base.extend({ number: z.number().optional() }),
  history: base,
  pin: base.extend({ ids: z.array(z.string()), pinned: z.boolean() }),
  documentDetail: base.extend({ file: z.string() }),
  preview: base.extend({ id: z.string() }),
  saveProfile: base.extend({ records: z.array(recordSchema) }),
  writePrewarm: base,
  excerpt: base.extend({ file: z.string(), line: z.number().int() }),
};

export interface Results {
  audit: Report;
  apply: Outcome;
  undo: Outcome;
  history: HistoryEntry[];
  pin: null;
  documentDetail: DocumentDetail;
  preview: LabelPreview;
  excerpt: Excerpt;
  saveProfile: ProfileSummary;
  writePrewarm: PrewarmSummary;
}

export type Method = keyof typeof REQUESTS;
export type Arguments<M extends Method> = z.infer<(typeof REQUESTS)[M]>;

/** Errors travel as values, because the editor's messages and HTTP would each mangle a thrown one. */
export type Reply<T> = { result: T } | { error: string };

export interface Status {
  /** Rises whenever the project may have changed. */
  revision: number;
  /** How many files the running audit has read. */
  filesRead: number;
  /** The label last picked in the audit or in the atlas viewer, which the other then shows. */
  picked?: string;
}
