import { z } from 'zod';
import type { CellInfo, LabelRecord, LinkEvent, PageInfo, Place, Sample, Tile } from '../../runtime/debug/protocol';

export const viewRequestSchema = z.object({
  /** The preview to look at, with the `generation` and `version` of the last answer. '' stands for the newest. */
  watch: z.object({ session: z.string(), generation: z.number(), version: z.number() }).optional(),
  record: z.boolean().optional(),
  overlay: z.boolean().optional(),
  pick: z.string().optional(),
});

export type ViewRequest = z.infer<typeof viewRequestSchema>;

/** What has changed in one preview since the version asked about. A new generation replaces all that came before. */
export interface PreviewChanges {
  session: string;
  generation: number;
  version: number;
  pages: PageInfo[];
  cells: CellInfo[];
  removedCells: number[];
  tiles: Tile[];
  places: Place[];
  samples: Sample[];
  events: LinkEvent[];
}

export interface View {
  sessions: { id: string; title: string; isQuiet: boolean }[];
  isRecording: boolean;
  overlay: boolean;
  picked?: string;
  changes?: PreviewChanges;
  /** In the answer to stopping a recording. */
  records?: LabelRecord[];
}
