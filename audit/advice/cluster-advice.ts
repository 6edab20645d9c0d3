import { type CostModel, currentMode } from '../cost/model';
import type { Cluster } from '../labels/cluster';
import type { StoredLabel } from '../labels/collect';
import { LOCKS } from '../rules';
import type { Rule } from '../rules/rule';
import { chooseOptions } from './choose';
import type { Findings } from './findings';
import { dropNeedlessMoves } from './needless';
import { neighbourPairs } from './neighbours';
import { keepOption, type Option, optionsFor } from './options';
import { type DocumentAdvice, weighDocument } from './savings';

export interface Advice extends Option {
  label: StoredLabel;
  findings: Findings;
  locks: Rule[];
  /** Whether the rules left it any mode but its own. */
  hadChoice: boolean;
  joinsBatch: boolean;
  /** Its share of the draw calls saved in the documents where it changes. */
  saving: number;
}

export interface ClusterAdvice {
  advice: Advice[];
  documents: DocumentAdvice[];
}

/** Chooses the modes of a cluster's labels, and costs its documents. */
export function adviseCluster({ stored, reported }: Cluster, findings: Findings, model: CostModel): ClusterAdvice {
  const { environment } = model;
  const pairs = environment.lens ? [] : reported.flatMap((document) => neighbourPairs(document, model));
  const batched = new Set(pairs.filter((pair) => !pair.isBroken(currentMode)).flatMap((pair) => pair.uses));
  const context = { environment, findings, isBatched: batched.has.bind(batched) };
  const locks = new Map(stored.map((label) => [label, LOCKS.filter((lock) => lock.applies(label))]));
  const menuFor = (label: StoredLabel): Option[] =>
    label.ignored || locks.get(label)!.length > 0 ? [keepOption(label)] : optionsFor(label, context);
  const menu = new Map(stored.map((label) => [label, menuFor(label)]));

  const advice = new Map<StoredLabel, Advice>();
  const isFaulty = ({ uses }: StoredLabel): boolean => uses.some((use) => findings.isFaulty(use));
  chooseOptions(menu, pairs, isFaulty).forEach(({ mode, fix, moves, cost }, label) =>
    advice.set(label, {
      mode,
      fix,
      moves,
      cost,
      label,
      findings,
      locks: locks.get(label)!,
      hadChoice: menu.get(label)!.length > 1,
      joinsBatch: false,
      saving: 0,
    }),
  );
  let documents = reported.map((document) => weighDocument(document, model, advice));
  if (environment.lens) documents = dropNeedlessMoves(documents, model, advice);
  for (const [label, saving] of documents.flatMap(({ savings }) => savings)) {
    advice.get(label)!.saving += saving;
    advice.get(label)!.joinsBatch = true;
  }
  return { advice: [...advice.values()], documents };
}
