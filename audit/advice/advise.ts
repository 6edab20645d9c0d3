import { costOf, type DocumentCost } from '../cost/document-cost';
import { CostModel, type ModeOf } from '../cost/model';
import type { Environment } from '../environment';
import type { ProjectFacts } from '../gather';
import type { StoredLabel } from '../labels/collect';
import { placementsIn } from '../labels/placements';
import { LOCKS } from '../rules';
import type { Rule } from '../rules/rule';
import type { SceneDocument } from '../scene/model';
import { enforceCapacity } from './capacity';
import { chooseOptions } from './choose';
import { Findings } from './findings';
import { neighbourPairs } from './neighbours';
import { keepOption, modeAfter, type Option, optionsFor } from './options';

export interface Advice extends Option {
  label: StoredLabel;
  locks: Rule[];
  /** Its share of the draw calls saved in the documents where it changes. */
  saving: number;
}

export interface DocumentAdvice {
  document: SceneDocument;
  current: DocumentCost;
  /** After the safe fixes alone. */
  safe: DocumentCost;
  recommended: DocumentCost;
}

export interface Audit {
  facts: ProjectFacts;
  environment: Environment;
  model: CostModel;
  findings: Findings;
  advice: Map<StoredLabel, Advice>;
  documents: DocumentAdvice[];
  recommendedMode: ModeOf;
}

export const currentMode: ModeOf = (use) => use.mode;

export function advise(facts: ProjectFacts, environment: Environment): Audit {
  const { project, labels, changes } = facts;
  const model = new CostModel(environment, labels, facts.spriteTextures);
  const findings = new Findings(labels.stored, environment);
  if (!environment.lens) enforceCapacity(labels.stored, findings, environment);

  const documents = project.documents.filter((document) => !labels.isIgnored(document));
  const pairs = documents.flatMap((document) =>
    neighbourPairs(document, model, document.kind === 'prefab' && changes.isRepeated(document)),
  );
  const batched = new Set(pairs.filter((pair) => !pair.isBroken(currentMode)).flatMap((pair) => pair.uses));
  const context = { environment, findings, isBatched: batched.has.bind(batched) };
  const locks = new Map(labels.stored.map((label) => [label, LOCKS.filter((lock) => lock.applies(label))]));
  const menu = new Map(
    [...locks].map(([label, held]) => [
      label,
      label.ignored || held.length > 0 ? [keepOption(label)] : optionsFor(label, context),
    ]),
  );
  const chosen = chooseOptions(menu, pairs, (label) => label.uses.some((use) => findings.isFaulty(use)));
  const advice = new Map(
    [...chosen].map(([label, option]) => [label, { ...option, label, locks: locks.get(label)!, saving: 0 }]),
  );

  const recommendedMode: ModeOf = (use) => modeAfter(advice.get(use.label)!, use);
  const safeMode: ModeOf = (use) => (advice.get(use.label)!.fix === 'safe' ? recommendedMode(use) : use.mode);
  const adviseDocument = (document: SceneDocument): DocumentAdvice => {
    const uses = placementsIn(document).map(({ component }) => labels.useOf.get(component)!);
    const moved = uses.filter((use) => recommendedMode(use) !== use.mode);
    const safelyMoved = moved.filter((use) => safeMode(use) !== use.mode);
    const current = costOf(document, model, currentMode);
    const recommended = moved.length > 0 ? costOf(document, model, recommendedMode) : current;
    const safe =
      safelyMoved.length === moved.length
        ? recommended
        : safelyMoved.length > 0
          ? costOf(document, model, safeMode)
          : current;
    const saved = Math.max(
      current.drawCalls - recommended.drawCalls,
      current.drawCallsAllShown - recommended.drawCallsAllShown,
    );
    for (const use of moved) advice.get(use.label)!.saving += saved / moved.length;
    return { document, current, safe, recommended };
  };
  return { facts, environment, model, findings, advice, documents: documents.map(adviseDocument), recommendedMode };
}
