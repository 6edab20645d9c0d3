import { CostModel, currentMode } from '../cost/model';
import type { Environment } from '../environment';
import type { ProjectFacts } from '../gather';
import type { StoredLabel } from '../labels/collect';
import { LOCKS } from '../rules';
import type { Rule } from '../rules/rule';
import { enforceCapacity } from './capacity';
import { chooseOptions } from './choose';
import { Findings } from './findings';
import { dropNeedlessMoves } from './needless';
import { neighbourPairs } from './neighbours';
import { keepOption, type Option, optionsFor } from './options';
import { type DocumentAdvice, weighDocument } from './savings';

export interface Advice extends Option {
  label: StoredLabel;
  locks: Rule[];
  /** Whether the rules left it any mode but its own. */
  hadChoice: boolean;
  joinsBatch: boolean;
  /** Its share of the draw calls saved in the documents where it changes. */
  saving: number;
}

export interface Audit {
  facts: ProjectFacts;
  environment: Environment;
  model: CostModel;
  findings: Findings;
  advice: Map<StoredLabel, Advice>;
  documents: DocumentAdvice[];
}

export function advise(facts: ProjectFacts, environment: Environment): Audit {
  const { project, labels } = facts;
  const model = new CostModel(environment, labels, facts.spriteTextures);
  const findings = new Findings(labels.stored, environment);
  const documents = project.documents.filter((document) => !labels.isIgnored(document));
  if (!environment.lens) enforceCapacity(labels.stored, findings, environment);

  const pairs = environment.lens ? [] : documents.flatMap((document) => neighbourPairs(document, model));
  const batched = new Set(pairs.filter((pair) => !pair.isBroken(currentMode)).flatMap((pair) => pair.uses));
  const context = { environment, findings, isBatched: batched.has.bind(batched) };
  const locksOn = (label: StoredLabel): Rule[] => LOCKS.filter((lock) => lock.applies(label));
  const menuFor = (label: StoredLabel): Option[] =>
    label.ignored || locksOn(label).length > 0 ? [keepOption(label)] : optionsFor(label, context);
  const menu = new Map(labels.stored.map((label) => [label, menuFor(label)]));

  const advice = new Map<StoredLabel, Advice>();
  for (const [label, { mode, fix, moves, cost }] of chooseOptions(menu, pairs, (label) =>
    label.uses.some((use) => findings.isFaulty(use)),
  )) {
    advice.set(label, {
      mode,
      fix,
      moves,
      cost,
      label,
      locks: locksOn(label),
      hadChoice: menu.get(label)!.length > 1,
      joinsBatch: false,
      saving: 0,
    });
  }
  let weighed = documents.map((document) => weighDocument(document, model, advice));
  if (environment.lens) weighed = dropNeedlessMoves(weighed, model, advice);
  for (const [label, saving] of weighed.flatMap(({ savings }) => savings)) {
    advice.get(label)!.saving += saving;
    advice.get(label)!.joinsBatch = true;
  }
  return { facts, environment, model, findings, advice, documents: weighed };
}
