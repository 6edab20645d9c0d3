import type { PrewarmList } from './prewarm-list';

const DEFAULT_BUDGET_BYTES = 32 * 1024 * 1024;

export interface Options {
  /** The texture memory that text may take, in bytes. Only text that is on show can exceed it. */
  budgetBytes: number;
  /** Whether label draws are gathered where the order cannot be seen. */
  holdBack: boolean;
  /** What to warm up after each scene is launched. */
  prewarm: PrewarmList;
  /** How long warming up may take in each frame, in milliseconds. */
  prewarmSliceMs: number;
}

export function withDefaults(options: Partial<Options>): Options {
  const { budgetBytes = DEFAULT_BUDGET_BYTES, holdBack = true, prewarm = {}, prewarmSliceMs = 2 } = options;
  if (!(budgetBytes >= 0)) throw new RangeError(`Label Lens: budgetBytes must be 0 or more, not ${budgetBytes}.`);
  if (!(prewarmSliceMs >= 0))
    throw new RangeError(`Label Lens: prewarmSliceMs must be 0 or more, not ${prewarmSliceMs}.`);
  return { budgetBytes, holdBack, prewarm, prewarmSliceMs };
}
