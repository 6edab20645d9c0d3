import { breakBetween } from '../cost/batches';
import type { CostModel, ModeOf } from '../cost/model';
import type { Step } from '../cost/steps';
import type { Use } from '../labels/collect';
import type { SceneDocument } from '../scene/model';

/** Two things drawn one after the other, of which at least one is a label. */
export interface NeighbourPair {
  uses: Use[];
  /** In how many of the document's two views they are neighbours. */
  weight: number;
  isBroken(modeOf: ModeOf): boolean;
}

export function neighbourPairs(document: SceneDocument, model: CostModel): NeighbourPair[] {
  const uses = model.usesIn(document);
  if (uses.length === 0) return [];
  const pairs: NeighbourPair[] = [];
  const { saved, all } = model.views(document);
  const weight = saved === all ? 2 : 1;
  const add = (previous: Step, next: Step): void => {
    if (previous.kind === 'barrier' || next.kind === 'barrier' || next.cameras === 0) return;
    const labels = [previous, next].flatMap((step) => (step.kind === 'label' ? model.useOf(step) : []));
    if (labels.length > 0)
      pairs.push({ uses: labels, weight, isBroken: (modeOf) => !!breakBetween(previous, next, model, modeOf) });
  };
  for (const steps of new Set([saved, all])) {
    for (let index = 1; index < steps.length; index++) add(steps[index - 1], steps[index]);
    // Copies of a list row follow each other.
    if (uses[0].repeated && steps.length > 0) add(steps[steps.length - 1], steps[0]);
  }
  return pairs;
}
