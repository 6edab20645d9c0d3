import { assetUuid } from '../../json';
import { SceneComponent } from '../../scene/model';
import type { Place } from '../flow/place';
import { ANY, isExact, matcherOf } from '../texts';
import type { LiveTree } from './live-tree';
import { ANYTHING, CREATED, LOST, nodeOf, Reached, SURE, UNNAMED } from './reached';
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

const STRAYS = new Reached([[CREATED, LOST]]);

/** Follows a `child`, `named` or `like` step. `isDeep` searches all that lies under the origins. */
export function pickByName(world: World, tree: LiveTree, place: Place, origins: Reached, isDeep: boolean): Reached {
  const { step, detail: pattern } = place;
  const matches = step === 'like' ? likenessTo(pattern) : matcherOf(pattern);
  const found = new Reached();
  const pick = (object: unknown, doubt: number | undefined): void => {
    const node = nodeOf(object);
    if (doubt === undefined || !node || !tree.mayBeNamed(node, pattern, matches)) return;
    found.add(object, doubt === LOST ? LOST : pattern === ANY ? UNNAMED : SURE);
  };
  const namesakes = (): unknown[] => {
    const names = isExact(pattern) && step !== 'like' ? [pattern] : [...world.nodesByName.keys()].filter(matches);
    return [...names.flatMap((name) => world.nodesByName.get(name) ?? []), ...tree.renamed];
  };

  const starts = new Reached();
  for (const [object, doubt] of origins) {
    const node = nodeOf(object) ?? world.prefabs.get(assetUuid(object))?.root;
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
      if (!isDeep || (tree.doubtUnder(node, unplaced) ?? tree.doubtUnder(node, STRAYS)) !== undefined) pick(node, LOST);
    }
    found.add(CREATED, SURE);
  }
  return found;
}
