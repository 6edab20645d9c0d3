import { getOrAdd } from '../../collections';
import { SceneNode } from '../../scene/model';
import { matcherOf } from '../texts';
import { ANYTHING, LOST, nodeOf, Reached, SURE } from './reached';

const NONE = new Reached();

/** The stored trees, joined as scripts join them when the game runs. */
export class LiveTree {
  private readonly children = new Map<unknown, Reached>();
  private readonly parents = new Map<unknown, Reached>();
  private readonly aliases = new Map<unknown, Set<string>>();

  /** Returns whether that was news. */
  attach(parents: Reached, children: Reached): boolean {
    let isNews = false;
    for (const [parentObject, parentDoubt] of parents) {
      const parent = parentDoubt === LOST ? ANYTHING : nodeOf(parentObject);
      if (!parent) continue;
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

  rename(objects: Reached, pattern: string): void {
    for (const object of objects.keys()) getOrAdd(this.aliases, object, () => new Set()).add(pattern);
  }

  /** What scripts put under a node. Under ANYTHING lies what they put somewhere unknown. */
  attachedTo(node: unknown): Reached {
    return this.children.get(node) ?? NONE;
  }

  addChildren(to: Reached, node: unknown, doubt: number, mayBeLost = true): void {
    if (node instanceof SceneNode) to.add(node.children, doubt);
    for (const [child, attached] of this.attachedTo(node)) {
      if (child !== ANYTHING || mayBeLost) to.add(child, Math.max(doubt, attached));
    }
  }

  addParents(to: Reached, node: unknown, doubt: number): void {
    const hosts = this.parents.get(node) ?? NONE;
    for (const [host, attached] of hosts) to.add(host, Math.max(doubt, attached));
    if (node instanceof SceneNode && node.parent) to.add(node.parent, doubt);
  }

  get renamed(): unknown[] {
    return [...this.aliases.keys()];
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

  mayBeNamed(node: object, pattern: string, matches: (name: string) => boolean): boolean {
    if (!(node instanceof SceneNode) || matches(node.name)) return true;
    for (const alias of this.aliases.get(node) ?? []) if (matches(alias) || matcherOf(alias)(pattern)) return true;
    return false;
  }
}
