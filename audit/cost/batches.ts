import type { SceneNode } from '../scene/model';
import { heldBackOrder } from './hold-back';
import type { CostModel, ModeOf } from './model';
import type { Step } from './steps';

export type BreakCause = 'first' | 'label' | 'texture' | 'material' | 'layer' | 'mask' | 'renderer' | 'root';

export interface Batch {
  /** Why it could not join the batch before it. */
  cause: BreakCause;
  /** The node behind that. */
  node: SceneNode;
  draws: number;
  steps: Step[];
}

/** What keeps `next` out of the batch of `previous`, if anything does, and whose doing that is. */
export function breakBetween(
  previous: Step,
  next: Step,
  model: CostModel,
  modeOf: ModeOf,
): [BreakCause, Step] | undefined {
  if (next.kind === 'barrier') return [next.cause, next];
  if (previous.kind === 'barrier') return [previous.cause, previous];
  const texture = model.textureOf(next, modeOf);
  if (texture === undefined || texture !== model.textureOf(previous, modeOf)) {
    const label = [next, previous].find((step) => !model.imageOf(step));
    return label ? ['label', label] : ['texture', next];
  }
  if (next.material === undefined || next.material !== previous.material) return ['material', next];
  return next.layer === previous.layer ? undefined : ['layer', next];
}

export function batchesOf(treeOrder: Step[], model: CostModel, modeOf: ModeOf): Batch[] {
  const steps = model.environment.lens ? heldBackOrder(treeOrder, model, modeOf) : treeOrder;
  const batches: Batch[] = [];
  steps.forEach((step, index) => {
    const found = index === 0 ? (['first', step] as const) : breakBetween(steps[index - 1], step, model, modeOf);
    if (!found) return void batches[batches.length - 1].steps.push(step);
    const draws = (step.kind === 'barrier' ? step.draws : 1) * step.cameras;
    if (step.kind !== 'barrier' || step.draws > 0)
      batches.push({ cause: found[0], node: found[1].node, draws, steps: [step] });
  });
  return batches;
}
