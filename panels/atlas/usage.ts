import type { CellInfo, CellState, PageInfo } from '../../runtime/debug/protocol';

/** The share of a page that each state takes, and all of them together. */
export type Usage = Record<CellState | 'fill', number>;

export interface FillSample {
  time: number;
  fill: number;
}

/** Less than this much history would take the opening of one screen for a trend. */
const MIN_TREND_SECONDS = 3;

export function usageOf({ width, height }: PageInfo, cells: Iterable<CellInfo>): Usage {
  const usage: Usage = { live: 0, dead: 0, duplicate: 0, sprite: 0, fill: 0 };
  for (const cell of cells) {
    const share = (cell.width * cell.height) / (width * height);
    usage[cell.state] += share;
    usage.fill += share;
  }
  return usage;
}

/** Undefined unless it has grown in both halves of its recent history. */
export function secondsUntilFull(history: FillSample[]): number | undefined {
  const [first, middle, last] = [history[0], history[history.length >> 1], history[history.length - 1]];
  if (!first || last.time - first.time < MIN_TREND_SECONDS || first.fill >= middle.fill || middle.fill >= last.fill)
    return undefined;
  return Math.max(0, ((1 - last.fill) * (last.time - middle.time)) / (last.fill - middle.fill));
}
