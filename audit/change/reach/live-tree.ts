import { getOrAdd } from '../../collections';
import { SceneNode } from '../../scene/model';
import { Place } from '../flow/place';
import { matcherOf } from '../texts';
import { ANYTHING, LOST, nodeOf, Reached, SURE } from './reached';

const MOST_PAIRS = 1000;
const NONE = new Reached();

/** The stored trees, joined as scripts join them when the game runs. */
export class LiveTree {
  /** The nodes made in code that something is put under. */
  readonly made = new Reached();
  private readonly children = new Map<unknown, Reached>();
  private readonly parents = new Map<unknown, Reached>();
  private readonly renamed = new Map<string, Set<unknown>>();
  private readonly aliases = new Map<string, { nodes: Set<unknown>; matchesAlias: (name: string) => boolean }>();

  /** Returns whether that was news. */
  attach(parents: Reached, children: Reached): boolean {
    let isNews = false;
    const isVague = parents.size > 1 && parents.size * children.size > MOST_PAIRS;
    let isUnplaced = false;
    for (const [parentObject, parentDoubt] of parents) {
      const parent = parentDoubt === SURE && !isVague ? nodeOf(parentObject) : ANYTHING;
      if (!parent || (parent === ANYTHING && isUnplaced)) continue;
      isUnplaced ||= parent === ANYTHING;
      if (parent instanceof Place) this.made.add(parent, LOST);
      const known = getOrAdd(this.children, parent, () => new Reached());
      for (const [childObject, childDoubt] of children) {
        const child = childDoubt === LOST ? ANYTHING : nodeOf(childObject);
        if (!child || child === parent || (known.get(child) ?? Infinity) <= childDoubt) continue;
        known.add(child, childDoubt);
        getOrAdd(this.parents, child, () => new Reached()).add(parent, parent === ANYTHING ? LOST : SURE);
        isNews = true;
      }
    }
    return isNews;
  }

  rename(renamings: [Reached, string][]): void {
    this.renamed.clear();
    for (const [objects, pattern] of renamings)
      for (const [object, doubt] of objects) {
        if (doubt !== SURE || !(object instanceof SceneNode)) continue;
        getOrAdd(this.aliases, pattern, () => ({ nodes: new Set(), matchesAlias: matcherOf(pattern) })).nodes.add(
          object,
        );
      }
  }

  /** What scripts put under a node. Under ANYTHING lies what they put somewhere unknown. */
  attachedTo(node: unknown): Reached {
    return this.children.get(node) ?? NONE;
  }

  addChildren(to: Reached, node: unknown, doubt: number, mayBeLost = true): void {
    if (node instanceof SceneNode) to.add(node.children, doubt);
    for (const [child, attached] of this.attachedTo(node)) {
      // A guess on top of a guess would take in every prefab.
      if (doubt === LOST && attached !== SURE) continue;
      if (child !== ANYTHING || mayBeLost) to.add(child, Math.max(doubt, attached));
    }
  }

  addParents(to: Reached, node: unknown, doubt: number): void {
    const hosts = this.parents.get(node) ?? NONE;
    for (const [host, attached] of hosts) to.add(host, Math.max(doubt, attached));
    if (node instanceof SceneNode && node.parent) to.add(node.parent, doubt);
  }

  /** The least doubt with which a node lies under one of `tops`, or is one. Undefined if it does not. */
  doubtUnder(node: unknown, tops: Reached): number | undefined {
    let least: number | undefined;
    const pending = new Set([node]);
    for (const start of pending) {
      for (let above = start; above; above = above instanceof SceneNode ? above.parent : undefined) {
        const doubt = tops.get(above);
        if (doubt !== undefined) least = Math.min(doubt, least ?? doubt);
        if (least === SURE) return least;
        for (const host of this.parents.get(above)?.keys() ?? []) if (host !== ANYTHING) pending.add(host);
      }
    }
    return least;
  }

  /** The nodes that scripts may give a name which matches. */
  renamedTo(pattern: string, matches: (name: string) => boolean): Set<unknown> {
    return getOrAdd(this.renamed, pattern, () => {
      const matching = [...this.aliases].filter(([alias, { matchesAlias }]) => matches(alias) || matchesAlias(pattern));
      return new Set(matching.flatMap(([, { nodes }]) => [...nodes]));
    });
  }
}
