import type { Advice } from '../advice/cluster-advice';
import type { Environment, Renderer } from '../environment';
import type { StoredLabel, Use } from '../labels/collect';
import type { Mode } from '../labels/mode';
import type { Text } from '../text';

export interface Rule {
  id: string;
  /** `{name}` stands for a parameter. */
  message: Text;
}

/**
 * - warn: moving to the mode needs review.
 * - block: the label is not moved to the mode.
 * - fault: as block, and a label that is in the mode now should leave it.
 */
export type Verdict = 'warn' | 'block' | 'fault';

/** Says what is wrong with some modes for one use of a label. */
export interface Check extends Rule {
  modes: Mode[];
  /** Whose assemblers have the weakness. */
  renderer: Renderer;
  /** Whether the harm is to the picture and layout, or to speed and memory. */
  harms: 'look' | 'cost';
  check(use: Use, environment: Environment): Verdict | false;
}

/** Says that a label's mode is not ours to change. */
export interface Lock extends Rule {
  applies(label: StoredLabel): boolean;
}

/** Says why the chosen mode is the best one. */
export interface Explanation extends Rule {
  explain(advice: Advice, environment: Environment): Record<string, number | string> | false;
}
