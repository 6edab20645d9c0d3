import type { CostModel } from '../cost/model';
import type { StoredLabel } from '../labels/collect';
import type { Advice } from './cluster-advice';
import { keepOption } from './options';
import { type DocumentAdvice, weighDocument } from './savings';

function gainsOnlyByBatching({ label, fix }: Advice): boolean {
  const isFixedText = label.facts.text === 'static' && label.facts.colour === 'static';
  return fix !== 'none' && isFixedText && !label.uses.some((use) => use.repeated);
}

/** Our atlas is chosen without regard to neighbours. This takes back the moves that turn out to save nothing. */
export function dropNeedlessMoves(
  weighed: DocumentAdvice[],
  model: CostModel,
  advice: Map<StoredLabel, Advice>,
): DocumentAdvice[] {
  const reweigh = (documents: DocumentAdvice[], changed: Advice[]): DocumentAdvice[] => {
    const affected = new Set(changed.flatMap(({ label }) => label.uses.map((use) => use.document)));
    return documents.map((each) => (affected.has(each.document) ? weighDocument(each.document, model, advice) : each));
  };
  const savers = new Set(
    weighed.flatMap(({ savings }) => savings.flatMap(([label, saving]) => (saving > 0 ? label : []))),
  );
  const dropped = [...advice.values()].filter((each) => !savers.has(each.label) && gainsOnlyByBatching(each));
  for (const each of dropped) advice.set(each.label, { ...each, ...keepOption(each.label) });
  const without = reweigh(weighed, dropped);

  // A label that saves nothing may still have to follow a neighbour into the atlas, to stay in its batch.
  const isWorse = ({ recommended }: DocumentAdvice, index: number): boolean =>
    recommended.drawCalls > weighed[index].recommended.drawCalls ||
    recommended.drawCallsAllShown > weighed[index].recommended.drawCallsAllShown;
  const worse = new Set(without.filter(isWorse).map(({ document }) => document));
  const restored = dropped.filter(({ label }) => label.uses.some((use) => worse.has(use.document)));
  for (const each of restored) advice.set(each.label, each);
  return reweigh(without, restored);
}
