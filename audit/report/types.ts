import type { Fix } from '../advice/options';
import type { Change } from '../change/facts';
import type { BreakCause } from '../cost/batches';
import type { Changed } from '../edit/transaction';
import type { Renderer, Target } from '../environment';
import type { Mode } from '../labels/mode';
import type { LabelStyle } from '../labels/style';
import type { LabelKind } from '../scene/model';

export interface Reason {
  rule: string;
  message: string;
}

/** A prefab instance whose mode differs from its label's, now or after the fix. */
export interface InstanceReport {
  file: string;
  nodePath: string;
  mode: Mode;
  recommended: Mode;
}

export interface LabelReport {
  id: string;
  file: string;
  nodePath: string;
  kind: LabelKind;
  text: string;
  mode: Mode;
  recommended: Mode;
  fix: Fix;
  change: Change;
  /** Whether `change` rests on recorded play. */
  measured: boolean;
  duplicates: number;
  duplicateGroup: number;
  sharedGlyphs: number;
  saving: number;
  pinned: boolean;
  reasons: Reason[];
  evidence: { file: string; line?: number; message: string }[];
  instances: InstanceReport[];
  /** The modes in which it would not look as it does in NONE. */
  looksDifferentIn: Mode[];
}

export interface Figures {
  current: number;
  safe: number;
  recommended: number;
}

export interface BatchReport {
  cause: BreakCause;
  nodePath: string;
  draws: number;
  sprites: number;
  labels: number;
}

export interface DocumentBatches {
  current: BatchReport[];
  recommended: BatchReport[];
}

export interface DocumentReport {
  file: string;
  labels: number;
  drawCalls: Figures;
  drawCallsAllShown: Figures;
  isLowerBound: boolean;
  textureBytes: Figures;
  redraws: Figures;
  dynamicAtlasFill: Figures;
  charAtlasFill: Figures;
  /** With our runtime on and every fix for it applied. Absent where it is on already, or cannot run. */
  withRuntime?: Totals;
  batches?: DocumentBatches;
}

export interface Overrun {
  file: string;
  budget: 'drawCalls' | 'textureMiB';
  limit: number;
  actual: number;
}

export interface Totals {
  drawCalls: number;
  textureBytes: number;
}

export interface Report {
  formatVersion: 1;
  project: string;
  target: Target;
  renderer: Renderer;
  dynamicAtlas: boolean;
  screenScale: number;
  labels: LabelReport[];
  documents: DocumentReport[];
  problems: { file: string; message: string }[];
  overBudget: Overrun[];
  /** Whether a script of the project installs our runtime. */
  runtimeInstalled: boolean;
  /** The scene or prefab that the editor has open. */
  openFile?: string;
}

export interface DocumentDetail {
  batches: DocumentBatches;
  /** Its own labels, and those of the prefabs that it places. */
  labelIds: string[];
}

export interface Excerpt {
  firstLine: number;
  lines: string[];
}

/** What the panel draws a label's before and after from. */
export interface LabelPreview {
  text: string;
  style: LabelStyle;
}

export interface Outcome {
  changed: Changed[];
  skipped: { file: string; nodePath?: string; message: string }[];
}

export interface HistoryEntry {
  number: number;
  time: string;
  labels: number;
  files: string[];
}
