import type { ModeOf } from '../cost/model';
import type { StoredLabel, Use } from '../labels/collect';
import type { Mode } from '../labels/mode';
import type { Placement } from '../labels/placements';
import type { Override } from '../scene/model';

/** One change to one document. */
export interface Edit {
  use: Placement;
  to: Mode;
  /** set: change the value that decides the use's mode in this document, be it the label's or an override's. */
  action: 'set' | 'add-override' | 'remove-override';
}

/** The override in the use's own document that has the last word on its mode. */
export function modeOverrideOf({ component }: Placement): Override | undefined {
  return component.overrides?.filter(({ path }) => path.length === 1 && /^_?cacheMode$/.test(path[0])).pop();
}

/** The least that must be written for each use of the label to end up in the mode that `modeOf` gives it. */
export function planLabel(label: StoredLabel, modeOf: ModeOf, isOpen: (use: Use) => boolean): Edit[] {
  return label.uses.flatMap((use): Edit[] => {
    const to = modeOf(use);
    if (isOpen(use)) {
      // The editor does not tell an inherited mode from an override, so each affected use is checked afterwards.
      const isAffected = to !== use.mode || (use.inner && modeOf(use.inner) !== use.inner.mode);
      return isAffected ? [{ use, to, action: 'set' }] : [];
    }
    if (use.inner && !modeOverrideOf(use)) return to === modeOf(use.inner) ? [] : [{ use, to, action: 'add-override' }];
    return to === use.mode ? [] : [{ use, to, action: 'set' }];
  });
}
