import { getOrAdd } from '../../collections';
import { SceneNode } from '../../scene/model';
import { nodeOf, Reached } from './reached';

export const storedParentOf = (node: unknown): SceneNode | undefined =>
  node instanceof SceneNode ? node.parent : undefined;

/** The root of a node's document. A node made in code is its own. */
export function topOf(node: unknown): unknown {
  const parent = storedParentOf(node);
  return parent ? topOf(parent) : node;
}

/** The same objects, in one set for each document. */
export function splitByDocument(objects: Reached): Reached[] {
  const parts = new Map<unknown, Reached>();
  objects.forEach((doubt, object) => getOrAdd(parts, topOf(nodeOf(object)), () => new Reached()).set(object, doubt));
  return [...parts.values()];
}

export function withStoredDescendants(roots: Reached): Reached {
  const all = new Reached(roots);
  roots.forEach((doubt, root) => root instanceof SceneNode && root.walk((node) => all.add(node, doubt)));
  return all;
}

/** Some stored subtrees, which can be searched without listing them or visiting any other document. */
export class Subtrees {
  private readonly tops = new Set<unknown>();

  constructor(private readonly roots: Reached) {
    for (const root of roots.keys()) this.tops.add(topOf(root));
  }

  /** Visits those of the nodes that lie in the subtrees, each with the least doubt of a root over it. */
  forEachOf(nodesByTop: Map<unknown, unknown[]>, visit: (node: unknown, doubt: number) => void): void {
    const { tops, roots } = this;
    for (const top of (tops.size < nodesByTop.size ? tops : nodesByTop).keys()) {
      if (!tops.has(top)) continue;
      for (const node of nodesByTop.get(top) ?? []) {
        let least = Infinity;
        for (let above = node; above; above = storedParentOf(above)) least = Math.min(least, roots.get(above) ?? least);
        if (least < Infinity) visit(node, least);
      }
    }
  }
}
