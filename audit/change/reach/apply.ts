import { SceneNode } from '../../scene/model';
import type { ScriptEffects } from '../effects/script-effects';
import { type AddMark, type Mark, MarkTable } from '../marks';
import { isLabel } from '../stored/document-index';
import { type Reached, SURE } from './reached';
import { Resolver } from './resolver';
import type { World } from './world';

/** The aspects that a node has of its own. The others can only be meant for the label on it. */
const NODE_ASPECTS = ['shown', 'size', 'colour', 'copies'];

/** A write that may not be meant for this label still bounds how often it is restyled, but says nothing of its text. */
function doubted(mark: Mark): Mark {
  if (mark.aspect !== 'text' && mark.change !== 'continuous') return mark;
  const [write, ...trail] = mark.evidence;
  const what = { en: `${write.what.en} Its target may be this label.`, zh: `${write.what.zh}其目标可能是这个 Label。` };
  return { ...mark, change: 'unknown', alphabet: undefined, evidence: [{ ...write, what }, ...trail] };
}

/** Lays what scripts do on the objects that they do it to. */
export function markScriptEffects(world: World, scripts: ScriptEffects, add: AddMark): void {
  const resolver = new Resolver(world, scripts);
  // Many places are the same objects, so their marks are merged before those are visited.
  const merged = new MarkTable<Reached>();
  for (const [place, marks] of scripts.marks) {
    for (const objects of resolver.objectsAt(place)) {
      if (objects.size > 0) for (const mark of marks) merged.add(objects, mark);
    }
  }
  for (const [objects, sure] of merged) {
    let unsure: Mark[] | undefined;
    objects.forEach((doubt, object) => {
      for (const mark of doubt === SURE
        ? sure
        : (unsure ??= sure.filter(({ aspect }) => aspect !== 'copies').map(doubted))) {
        if (!(object instanceof SceneNode) || NODE_ASPECTS.includes(mark.aspect)) add(object, mark);
        else for (const component of object.components) if (isLabel(component)) add(component, mark);
      }
    });
  }
}
