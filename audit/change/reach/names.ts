import { getOrAdd, groupBy } from '../../collections';
import { assetUuid } from '../../json';
import { Memo } from '../../memo';
import { SceneComponent, SceneNode } from '../../scene/model';
import type { Place } from '../flow/place';
import { ANY, isExact, matcherOf } from '../texts';
import type { LiveTree } from './live-tree';
import { ANYTHING, MISSING, LOST, nodeOf, Reached, SURE, UNNAMED } from './reached';
import { topOf } from './subtrees';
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

/** The nodes that have a name, as stored or from a script. */
interface Namesakes {
  all: Set<unknown>;
  /** By the top of their stored tree. */
  byTop: Map<unknown, unknown[]>;
}

/** Follows `child`, `named` and `like` steps, once the tree has all its renamings. */
export class NameSearch {
  private readonly namesakes = new Map<string, Namesakes>();
  private readonly children = new Memo<Reached>();
  private readonly unplaced = [new Memo<unknown[]>(), new Memo<unknown[]>()];

  constructor(
    private readonly world: World,
    private readonly tree: LiveTree,
  ) {}

  /** What `origins` lead to. `isDeep` searches all that lies under them. */
  pick(place: Place, origins: Reached, isDeep: boolean): Reached {
    const { step, detail: pattern } = place;
    const { tree } = this;
    const namesakes = this.namesakesOf(place);
    const { all, byTop } = namesakes;
    const found = new Reached();
    const pick = (object: unknown, doubt: number): void => {
      const node = nodeOf(object);
      if (!node || (node instanceof SceneNode && !all.has(node))) return;
      found.add(object, doubt === LOST ? LOST : pattern === ANY ? UNNAMED : SURE);
    };
    const guess = (object: unknown): void => pick(object, LOST);

    if (isDeep) tree.under(origins, () => this.startsOf(place, origins, true)).forEachOf(byTop, pick);
    else this.candidatesOf(place, origins).forEach((doubt, object) => pick(object, doubt));

    if (origins.has(ANYTHING) && pattern !== ANY) {
      all.forEach(guess);
      if (found.size === 0 && step === 'named') found.add(ANYTHING, LOST);
    } else if (origins.size > 0 && found.size === 0 && (isDeep || step === 'child')) {
      // What is not there as stored is made in code, or was put there by code that could not be followed.
      this.unplacedAmong(namesakes, isDeep).forEach(guess);
      found.add(MISSING, SURE);
    }
    return found;
  }

  private unplacedAmong(namesakes: Namesakes, isDeep: boolean): unknown[] {
    const { tree } = this;
    return this.unplaced[Number(isDeep)].get(namesakes, [tree.revision], () => {
      const tops = tree.attachedTo(ANYTHING);
      if (!isDeep) return [...tops.keys()].filter((node) => !(node instanceof SceneNode) || namesakes.all.has(node));
      const nodes: unknown[] = [];
      for (const each of [tops, tree.made]) tree.under(each).forEachOf(namesakes.byTop, (node) => nodes.push(node));
      return nodes;
    });
  }

  /** Thousands of names may be looked for among the children of one set, which are therefore listed once. */
  private candidatesOf(place: Place, origins: Reached): Reached {
    const list = (): Reached => this.startsOf(place, origins, false);
    return place.step === 'child' && place.detail !== ANY
      ? this.children.get(origins, [this.tree.revision], list)
      : list();
  }

  private startsOf({ step, detail }: Place, origins: Reached, isDeep: boolean): Reached {
    const starts = new Reached();
    for (const [object, doubt] of origins) {
      if (object === ANYTHING) continue;
      const node = nodeOf(object) ?? this.world.prefabs.get(assetUuid(object))?.root;
      if (node === MISSING && detail === ANY) continue;
      if (step === 'child') this.tree.addChildren(starts, node, doubt, false);
      else starts.add(object instanceof SceneComponent && !isDeep ? object : node, doubt);
    }
    return starts;
  }

  private namesakesOf({ step, detail: pattern }: Place): Namesakes {
    const isLoose = step === 'like';
    return getOrAdd(this.namesakes, `${isLoose} ${pattern}`, () => {
      const matches = isLoose ? likenessTo(pattern) : matcherOf(pattern);
      const stored =
        isExact(pattern) && !isLoose ? this.world.nodesByName.get(pattern) : this.world.nodesNamed(matches);
      const all = new Set([...(stored ?? []), ...this.tree.renamedTo(pattern, matches)]);
      return { all, byTop: groupBy(all, topOf) };
    });
  }
}
