import { groupBy } from '../collections';
import { type Box, overlaps, union } from './geometry';
import type { CostModel, ModeOf } from './model';
import type { LabelStep, SpriteStep, Step } from './steps';

/** The order in which our runtime draws: labels wait for each other for as long as nothing could tell. */
export function heldBackOrder(steps: Step[], model: CostModel, modeOf: ModeOf): Step[] {
  const order: Step[] = [];
  const held = new Map<LabelStep, unknown>();
  const heldBatches = new Set<unknown>();
  let heldArea: Box | undefined;
  let openBatch: unknown;

  const batchOf = (step: SpriteStep | LabelStep): unknown => {
    const texture = model.textureOf(step, modeOf);
    return texture === undefined ? {} : `${texture} ${step.layer} ${step.material}`;
  };
  const release = (): void => {
    for (const [batch, labels] of groupBy(held.keys(), (label) => held.get(label))) {
      for (const label of labels) order.push(label);
      openBatch = batch;
    }
    held.clear();
    heldBatches.clear();
    heldArea = undefined;
  };
  const covers = (box: Box, except?: unknown): boolean => {
    if (!heldArea || !overlaps(heldArea, box) || (heldBatches.size === 1 && heldBatches.has(except))) return false;
    for (const [label, batch] of held) if (batch !== except && overlaps(label.box, box)) return true;
    return false;
  };

  for (const step of steps) {
    const batch = step.kind === 'barrier' ? {} : batchOf(step);
    if (step.kind === 'label' && step.material === 'sprite' && !model.imageOf(step)) {
      if (covers(step.box, batch)) release();
      if (batch !== openBatch) {
        held.set(step, batch);
        heldBatches.add(batch);
        heldArea = heldArea ? union(heldArea, step.box) : step.box;
        continue;
      }
    } else if (
      step.kind === 'barrier' ||
      !/^(sprite|grey)$/.test(step.material ?? '') ||
      heldBatches.has(batch) ||
      covers(step.box)
    ) {
      release();
    }
    order.push(step);
    openBatch = batch;
  }
  release();
  return order;
}
