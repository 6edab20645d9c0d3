import { getOrAdd } from '../../collections';
import { SceneNode } from '../../scene/model';
import { Place } from '../flow/place';
import { matcherOf } from '../texts';
import { ANYTHING, LOST, nodeOf, Reached, SURE, UNNAMED } from './reached';
import { storedParentOf, Subtrees } from './subtrees';

const MOST_PAIRS = 1000;
const NONE = new Reached();

/** The stored trees, joined as scripts join them when the game runs. */
export class LiveTree {
  /** The nodes made in code that something is put under. */
  readonly made = new Reached();
  /** Rises with each new attachment. */
  revision = 0;
  private readonly children = new Map<unknown, Reached>();
  private readonly parents = new Map<unknown, Reached>();
  /** For each node, those at or under it in its stored tree that something is put under. */
  private readonly hostsWithin = new Map<unknown, unknown[]>();
  private readonly attached = new Map<Reached, Set<Reached>>();
  private readonly subtrees = new Map<Reached, Subtrees>();
  private readonly aliases = new Map<string, { nodes: Set<unknown>; matchesAlias: (name: string) => boolean }>();

  /** Returns whether that was news. */
  attach(parents: Reached, children: Reached): boolean {
    const done = getOrAdd(this.attached, children, () => new Set<Reached>());
    if (done.has(parents)) return false;
    done.add(parents);
    let isNews = false;
    const isVague = parents.size > 1 && parents.size * children.size > MOST_PAIRS;
    let isUnplaced = false;
    for (const [parentObject, parentDoubt] of parents) {
      const parent = parentDoubt === SURE && !isVague ? nodeOf(parentObject) : ANYTHING;
      if (!parent || (parent === ANYTHING && isUnplaced)) continue;
      isUnplaced ||= parent === ANYTHING;
      const known = this.children.get(parent) ?? this.addHost(parent);
      for (const [childObject, childDoubt] of children) {
        const child = childDoubt === LOST ? ANYTHING : nodeOf(childObject);
        if (!child || child === parent || (known.get(child) ?? Infinity) <= childDoubt) continue;
        known.add(child, childDoubt);
        getOrAdd(this.parents, child, () => new Reached()).add(parent, parent === ANYTHING ? LOST : SURE);
        isNews = true;
      }
    }
    if (!isNews) return false;
    this.subtrees.clear();
    this.revision++;
    return true;
  }

  private addHost(host: object): Reached {
    const children = new Reached();
    this.children.set(host, children);
    if (host instanceof Place) this.made.add(host, LOST);
    for (let above: unknown = host; above && above !== ANYTHING; above = storedParentOf(above)) {
      getOrAdd(this.hostsWithin, above, (): unknown[] => []).push(host);
    }
    return children;
  }

  rename(renamings: [Reached, string][]): void {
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
    this.forEachAttached(node, doubt, (child, childDoubt) => {
      if (child !== ANYTHING || mayBeLost) to.add(child, childDoubt);
    });
  }

  private forEachAttached(host: unknown, doubt: number, visit: (child: unknown, doubt: number) => void): void {
    this.attachedTo(host).forEach((attached, child) => {
      // A guess on top of a guess would take in every prefab.
      if (doubt !== LOST || attached === SURE) visit(child, Math.max(doubt, attached));
    });
  }

  addParents(to: Reached, node: unknown, doubt: number): void {
    const hosts = this.parents.get(node) ?? NONE;
    for (const [host, attached] of hosts) to.add(host, Math.max(doubt, attached));
    if (node instanceof SceneNode && node.parent) to.add(node.parent, doubt);
  }

  /** All that lies under `origins`, as stored or put there by scripts. `nodesOf` gives the nodes that they stand for. */
  under(origins: Reached, nodesOf = (): Reached => origins): Subtrees {
    return getOrAdd(this.subtrees, origins, () => {
      const roots = new Reached();
      const starts = nodesOf();
      const visited = new Set<unknown>();
      // The surest go first, so that no host needs a second visit.
      for (const doubt of [SURE, UNNAMED, LOST]) {
        const pending = new Set([...starts.keys()].filter((start) => starts.get(start) === doubt));
        for (const root of pending) {
          roots.add(root, doubt);
          for (const host of this.hostsWithin.get(root) ?? []) {
            if (visited.has(host)) continue;
            visited.add(host);
            for (const child of this.attachedTo(host).keys()) pending.add(child);
          }
        }
      }
      return new Subtrees(roots);
    });
  }

  /** Adds all that scripts put under `roots`, at any depth, so that their stored subtrees hold everything below. */
  addAttached(roots: Reached): void {
    const pending = [...roots.keys()];
    const visited = new Reached();
    for (const root of pending) {
      const doubt = roots.get(root)!;
      for (const host of this.hostsWithin.get(root) ?? []) {
        if ((visited.get(host) ?? Infinity) <= doubt) continue;
        visited.set(host, doubt);
        this.forEachAttached(host, doubt, (child, childDoubt) => {
          if (child === ANYTHING || (roots.get(child) ?? Infinity) <= childDoubt) return;
          roots.set(child, childDoubt);
          pending.push(child);
        });
      }
    }
  }

  /** The nodes that scripts may give a name which matches. */
  renamedTo(pattern: string, matches: (name: string) => boolean): unknown[] {
    const renamed: unknown[] = [];
    this.aliases.forEach(({ nodes, matchesAlias }, alias) => {
      if (matches(alias) || matchesAlias(pattern)) for (const node of nodes) renamed.push(node);
    });
    return renamed;
  }
}
