import { costOf, type DocumentCost } from '../cost/document-cost';
import { type CostModel, currentMode, type ModeOf } from '../cost/model';
import type { StoredLabel } from '../labels/collect';
import type { SceneDocument } from '../scene/model';
import type { Advice } from './advise';
import { modeAfter } from './options';

export interface DocumentAdvice {
  document: SceneDocument;
  current: DocumentCost;
  /** After the safe fixes alone. */
  safe: DocumentCost;
  recommended: DocumentCost;
}

/** Costs a document before and after, and shares the draw calls saved among the labels that change in it. */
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

  const saved = Math.max(
    current.drawCalls - recommended.drawCalls,
    current.drawCallsAllShown - recommended.drawCallsAllShown,
  );
  const gainers = moved.filter((use) => recommendedMode(use) !== 'NONE');
  for (const use of saved > 0 ? gainers : []) advice.get(use.label)!.saving += saved / gainers.length;
  return { document, current, safe, recommended };
}
