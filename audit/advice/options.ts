import type { Change } from '../change/facts';
import type { Environment } from '../environment';
import type { StoredLabel, Use } from '../labels/collect';
import { type Mode, MODES } from '../labels/mode';
import { localIdOf } from '../scene/instance';
import type { Findings } from './findings';

export type Fix = 'none' | 'safe' | 'review';

/** One thing that could be done with a label. */
export interface Option {
  mode: Mode;
  fix: Fix;
  /** The uses whose mode it changes. The others keep theirs, by an override if need be. */
  moves: Map<Use, Mode>;
  /** All that it costs or gains apart from draw calls, weighed in draw calls. */
  cost: number;
}

export interface OptionContext {
  environment: Environment;
  findings: Findings;
  /** Whether the use shares a batch with a neighbour now. */
  isBatched(use: Use): boolean;
}

const FAULT = 1e6;
/** So that a change which gains nothing loses to leaving the label alone. */
const CHANGE_COST = { safe: 0.001, review: 0.002 };
const IN_OUR_ATLAS = 0.01;
const REDRAWS_AVOIDED: Record<Change, number> = { continuous: 2, event: 0.1, unknown: 0.1, once: 0, static: 0 };

export const modeAfter = (option: Option, use: Use): Mode => option.moves.get(use) ?? use.mode;

export function keepOption(label: StoredLabel): Option {
  return { mode: label.own.mode, fix: 'none', moves: new Map(), cost: 0 };
}

function fixFor(use: Use, mode: Mode, { environment, findings, isBatched }: OptionContext): 'safe' | 'review' {
  if (findings.against(use, mode).length > 0) return 'review';
  if (environment.lens || use.mode === 'NONE') return 'safe';
  // Leaving the engine's CHAR changes the picture, and leaving a batch costs a draw call.
  return use.mode === 'CHAR' || isBatched(use) ? 'review' : 'safe';
}

/** What a label gains by being in a mode, apart from the draw calls that the engine's batching decides. */
function valueOf({ facts, own }: StoredLabel, mode: Mode, { lens }: Environment): number {
  if (mode === 'NONE') return 0;
  if (!lens) return mode === 'CHAR' ? REDRAWS_AVOIDED[facts.text] : 0;
  // Our atlas never batches worse than a texture of its own.
  if (mode === 'BITMAP') return IN_OUR_ATLAS;
  // Fixed text is cheapest as one quad, unless that covers a box larger than the text, and so gets in others' way.
  const suitsGlyphs = facts.text !== 'static' || own.kind === 'rich-text' || own.style.overflow !== 'NONE';
  return IN_OUR_ATLAS + (suitsGlyphs ? IN_OUR_ATLAS : -CHANGE_COST.safe / 2) + REDRAWS_AVOIDED[facts.colour];
}

/** Whether overrides can give each use the mode that it should have. */
export function isWritable(label: StoredLabel, modeOf: (use: Use) => Mode): boolean {
  return label.uses.every(
    (use) =>
      !use.inner ||
      modeOf(use) === modeOf(use.inner) ||
      // A document in the editor's memory is changed label by label, with no need for an address.
      use.document.stamp === undefined ||
      localIdOf(use.component) !== undefined,
  );
}

function moveOption(label: StoredLabel, mode: Mode, context: OptionContext): Option | undefined {
  const { environment, findings } = context;
  const { own } = label;
  // A mode that someone chose, and that does no harm, stays. Ours all look the same, so any gain is worth having.
  const mayLeave = (use: Use): boolean => environment.lens || use.mode === 'NONE' || findings.isFaulty(use);
  const ownMoves = mode !== own.mode;
  if (ownMoves ? !mayLeave(own) || !findings.allows(own, mode) : findings.isFaulty(own)) return undefined;

  let fix = ownMoves ? fixFor(own, mode, context) : 'safe';
  const moves = new Map<Use, Mode>();
  for (const use of label.uses) {
    const isAllowed = findings.allows(use, mode);
    if (findings.isFaulty(use)) {
      moves.set(use, isAllowed ? mode : 'NONE');
      if (fixFor(use, moves.get(use)!, context) === 'review') fix = 'review';
    } else if (ownMoves && use.mode !== mode && isAllowed && mayLeave(use)) {
      if (fix === 'review' || fixFor(use, mode, context) === 'safe') moves.set(use, mode);
    }
  }
  const gain = valueOf(label, mode, environment) - valueOf(label, own.mode, environment);
  const option = { mode, fix, moves, cost: CHANGE_COST[fix] - gain };
  return moves.size > 0 && isWritable(label, (use) => modeAfter(option, use)) ? option : undefined;
}

/** Leaving the label alone comes first. */
export function optionsFor(label: StoredLabel, context: OptionContext): Option[] {
  const isFaulty = label.uses.some((use) => context.findings.isFaulty(use));
  const keep = { ...keepOption(label), cost: isFaulty ? FAULT : 0 };
  return [keep, ...MODES.flatMap((mode) => moveOption(label, mode, context) ?? [])];
}
