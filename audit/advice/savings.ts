import { batchesOf } from '../cost/batches';
import { costOf, type DocumentCost } from '../cost/document-cost';
import { type CostModel, currentMode, type ModeOf } from '../cost/model';
import type { StoredLabel, Use } from '../labels/collect';
import type { SceneDocument } from '../scene/model';
import type { Advice } from './cluster-advice';
import { modeAfter } from './options';

export interface DocumentAdvice {
  document: SceneDocument;
  current: DocumentCost;
  /** After the safe fixes alone. */
  safe: DocumentCost;
  recommended: DocumentCost;
  /** The draw calls saved, shared among the labels that join a batch by changing. */
  savings: [StoredLabel, number][];
}

/** Costs a document before and after. */
export function weighDocument(
  document: SceneDocument,
  model: CostModel,
  advice: Map<StoredLabel, Advice>,
): DocumentAdvice {
  const recommendedMode: ModeOf = (use) => modeAfter(advice.get(use.label)!, use);
  const safeMode: ModeOf = (use) => (advice.get(use.label)!.fix === 'safe' ? recommendedMode(use) : use.mode);
  const moved = model.usesIn(document).filter((use) => recommendedMode(use) !== use.mode);
  const safelyMoved = moved.filter((use) => safeMode(use) !== use.mode).length;

  const current = costOf(document, model, currentMode);
  const recommended = moved.length === 0 ? current : costOf(document, model, recommendedMode);
  const safe =
    safelyMoved === 0 ? current : safelyMoved === moved.length ? recommended : costOf(document, model, safeMode);

  const savedBy = (after: DocumentCost): number =>
    Math.max(current.drawCalls - after.drawCalls, current.drawCallsAllShown - after.drawCallsAllShown);
  const saved = Math.max(0, savedBy(safe), savedBy(recommended));
  const batched = new Set<Use>();
  for (const view of moved.length > 0 ? new Set(Object.values(model.views(document))) : []) {
    for (const { steps } of batchesOf(view, model, recommendedMode)) {
      for (const step of steps.length > 1 ? steps : []) if (step.kind === 'label') batched.add(model.useOf(step));
    }
  }
  const gainers = moved.filter((use) => batched.has(use));
  return { document, current, safe, recommended, savings: gainers.map(({ label }) => [label, saved / gainers.length]) };
}
