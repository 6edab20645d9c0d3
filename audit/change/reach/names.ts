import { assetUuid } from '../../json';
import { SceneComponent, SceneNode } from '../../scene/model';
import type { Place } from '../flow/place';
import { ANY, isExact, matcherOf } from '../texts';
import type { LiveTree } from './live-tree';
import { ANYTHING, MISSING, LOST, nodeOf, Reached, SURE, UNNAMED } from './reached';
import type { World } from './world';

const simplified = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Scripts that bind by name add or drop prefixes, change case, or join names into paths. */
function likenessTo(key: string): (name: string) => boolean {
  const wanted = simplified(key);
  return (given) => {
    const name = simplified(given);
    return name !== '' && (name.includes(wanted) || wanted.includes(name));
  };
}

/** Follows a `child`, `named` or `like` step. `isDeep` searches all that lies under the origins. */
export function pickByName(world: World, tree: LiveTree, place: Place, origins: Reached, isDeep: boolean): Reached {
  const { step, detail: pattern } = place;
  const matches = step === 'like' ? likenessTo(pattern) : matcherOf(pattern);
  const renamed = tree.renamedTo(pattern, matches);
  const found = new Reached();
  const pick = (object: unknown, doubt: number | undefined): void => {
    const node = nodeOf(object);
    if (doubt === undefined || !node) return;
    if (node instanceof SceneNode && !matches(node.name) && !renamed.has(node)) return;
    found.add(object, doubt === LOST ? LOST : pattern === ANY ? UNNAMED : SURE);
  };
  const namesakes = (): unknown[] => {
    const isPlain = isExact(pattern) && step !== 'like';
    return [
      ...(isPlain
        ? (world.nodesByName.get(pattern) ?? [])
        : world.nodesNamed(`${step === 'like'} ${pattern}`, matches)),
      ...renamed,
    ];
  };

  const starts = new Reached();
  for (const [object, doubt] of origins) {
    if (object === ANYTHING) continue;
    const node = nodeOf(object) ?? world.prefabs.get(assetUuid(object))?.root;
    if (node === MISSING && pattern === ANY) continue;
    if (step === 'child') tree.addChildren(starts, node, doubt, false);
    else starts.add(object instanceof SceneComponent && !isDeep ? object : node, doubt);
  }
  if (!isDeep) for (const [object, doubt] of starts) pick(object, doubt);
  else if (starts.size > 0) for (const node of namesakes()) pick(node, tree.doubtUnder(node, starts));

  if (origins.has(ANYTHING) && pattern !== ANY) {
    for (const node of namesakes()) pick(node, LOST);
    if (found.size === 0 && step === 'named') found.add(ANYTHING, LOST);
  } else if (origins.size > 0 && found.size === 0 && (isDeep || step === 'child')) {
    // What is not there as stored is made in code, or was put there by code that could not be followed.
    const unplaced = tree.attachedTo(ANYTHING);
    for (const node of isDeep ? namesakes() : unplaced.keys()) {
      if (!isDeep || (tree.doubtUnder(node, unplaced) ?? tree.doubtUnder(node, tree.made)) !== undefined)
        pick(node, LOST);
    }
    found.add(MISSING, SURE);
  }
  return found;
}
