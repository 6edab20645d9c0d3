import { getOrAdd } from '../../collections';
import { asArray, assetUuid, isFields } from '../../json';
import { SceneComponent, SceneNode } from '../../scene/model';
import type { ScriptEffects } from '../effects/script-effects';
import type { Place } from '../flow/place';
import { storedField } from '../stored/controls';
import { isLabel, isScriptType } from '../stored/document-index';
import { ANY, isExact, matcherOf } from '../texts';
import { LiveTree } from './live-tree';
import { NameSearch } from './names';
import { ReachedPool } from './pool';
import { ANYTHING, LOST, MISSING, nodeOf, Reached, SURE, UNNAMED } from './reached';
import { resolveRoot } from './roots';
import { splitByDocument, withStoredDescendants } from './subtrees';
import type { World } from './world';

/** Each round lets an attachment's own path cross one more attachment. */
const MOST_ROUNDS = 4;
const STORED_STEPS = new Set(['field', 'node', 'component', 'copy', 'guess', 'scene']);
const LABEL_BASES = /^cc\.(Label|UIRenderer|Renderable2D|UIRenderable|RenderComponent|Component)$/;

/** Finds the objects of a project's documents that a place stands for. */
export class Resolver {
  private readonly tree = new LiveTree();
  private readonly pool = new ReachedPool();
  private readonly roots = new Map<Place, Reached>();
  private readonly resolved = new Map<Place, Reached>();
  /** Where each step leads from a set, for as long as the tree and the escapes stay the same. */
  private readonly steps = new Map<Reached, Map<string, Reached>>();
  /** The same for the steps that stay in the stored trees, which outlast an attachment. */
  private readonly storedSteps = new Map<Reached, Map<string, Reached>>();
  private readonly parts = new Map<Reached, Reached[]>();
  private names: NameSearch;
  /** While the tree is joined, a lost value is only that: what it can be depends on the tree. */
  private escapes = new Reached([[ANYTHING, LOST]]);

  constructor(
    private readonly world: World,
    private readonly scripts: ScriptEffects,
  ) {
    this.names = new NameSearch(world, this.tree);
    this.tree.rename(scripts.renamings.map(({ place, pattern }) => [this.resolve(place), pattern]));
    this.names = new NameSearch(world, this.tree);
    this.joinTree();
    this.findEscapes();
  }

  /** The objects, in sets that do not overlap. A lost value is taken as any that scripts let go of. */
  objectsAt(place: Place): Reached[] {
    const subtree = place.step === 'component' ? place.from! : place;
    if (subtree.step !== 'below') return [this.withEscapes(this.resolve(place))];
    // A subtree can take in many prefabs. Taken one by one, each is listed once for all the subtrees that hold it.
    const parts = getOrAdd(this.parts, this.resolve(subtree.from!), () =>
      splitByDocument(this.rootsBelow(this.resolve(subtree.from!))).map((roots) =>
        this.takeOnce(this.pool.share(roots), 'stored below', () => withStoredDescendants(roots)),
      ),
    );
    if (place === subtree) return parts;
    return parts.map((part) =>
      this.takeOnce(part, `component ${place.detail}`, () => this.move(place, part), this.storedSteps),
    );
  }

  private joinTree(): void {
    for (let round = 0, isNews = true; isNews && round < MOST_ROUNDS; round++) {
      this.forget();
      isNews = false;
      for (const [parent, children] of this.scripts.attachments) {
        for (const child of children) {
          if (!this.tree.attach(this.resolve(parent), this.resolve(child))) continue;
          isNews = true;
          this.steps.clear();
        }
      }
    }
  }

  private findEscapes(): void {
    this.forget();
    this.escapes = new Reached();
    const escapes = new Reached();
    for (const reached of new Set(this.scripts.escapes.map((place) => this.resolve(place)))) {
      for (const object of reached.keys()) if (object !== ANYTHING) escapes.add(object, LOST);
    }
    this.forget();
    this.escapes = escapes;
  }

  private forget(): void {
    this.resolved.clear();
    this.steps.clear();
    this.storedSteps.clear();
  }

  private resolve(place: Place): Reached {
    const known = place.from ? this.resolved : this.roots;
    let reached = known.get(place);
    if (!reached) {
      reached = place.from
        ? this.step(place, place.from)
        : this.pool.share(resolveRoot(this.world, this.scripts, place));
      known.set(place, reached);
    }
    return reached;
  }

  private takeOnce(from: Reached, step: string, take: () => Reached, steps = this.steps): Reached {
    const taken = getOrAdd(steps, from, () => new Map<string, Reached>());
    return getOrAdd(taken, step, () => this.pool.share(take()));
  }

  private withEscapes(reached: Reached): Reached {
    if (!reached.has(ANYTHING)) return reached;
    return this.takeOnce(reached, 'escapes', () => {
      const known = [...reached].filter(([object]) => object !== ANYTHING);
      return new Reached([...this.escapes, ...known]);
    });
  }

  private step(place: Place, previous: Place): Reached {
    const { step, detail } = place;
    if (step === 'index') return this.pool.share(this.index(previous, Number(detail)));
    const isByName = step === 'child' || step === 'named' || step === 'like';
    // A search of a subtree starts from the name, which is far cheaper than listing the subtree.
    const isDeep = isByName && step !== 'child' && previous.step === 'below' && detail !== ANY;
    const from = this.resolve(isDeep ? previous.from! : previous);
    if (from.size === 0 && step !== 'scene') return from;
    const key = `${isDeep ? 'deep ' : ''}${step} ${detail}`;
    if (STORED_STEPS.has(step)) return this.takeOnce(from, key, () => this.move(place, from), this.storedSteps);
    return this.takeOnce(from, key, () =>
      isByName
        ? this.names.pick(place, detail === ANY ? this.withEscapes(from) : from, isDeep)
        : this.move(place, from),
    );
  }

  /** Takes a step that needs no node's name. */
  private move({ step, detail }: Place, from: Reached): Reached {
    if (step === 'below') return withStoredDescendants(this.rootsBelow(from));
    const to = new Reached();
    const keepsLost = step === 'field' || step === 'node' || step === 'parent' || step === 'guess';
    for (const [object, doubt] of keepsLost ? from : this.withEscapes(from)) {
      const node = nodeOf(object);
      if (step === 'guess') to.add(object, LOST);
      else if (step === 'field') this.addField(to, object, detail, doubt);
      else if (object === ANYTHING) to.add(object, LOST);
      else if (object === MISSING && step === 'children') continue;
      else if (!node) to.add(this.world.prefabs.get(assetUuid(object))?.root, doubt);
      else if (step === 'node' || step === 'copy') to.add(node, doubt);
      else if (step === 'component') to.add(node instanceof SceneNode ? componentsOf(node, detail) : node, doubt);
      else if (step === 'children') this.tree.addChildren(to, node, doubt);
      else if (step === 'parent') this.tree.addParents(to, node, doubt);
      else to.add(node, doubt);
    }
    if (step === 'above') for (const [node, doubt] of to) if (node !== ANYTHING) this.tree.addParents(to, node, doubt);
    return step === 'scene' ? this.scenesOf(to) : to;
  }

  /** The objects whose stored subtrees make up all that is below these. A label stands only for itself. */
  private rootsBelow(from: Reached): Reached {
    const roots = new Reached();
    for (const [object, doubt] of this.withEscapes(from)) {
      if (object instanceof SceneComponent && isLabel(object)) roots.add(object, doubt);
      else if (object === ANYTHING) roots.add(object, LOST);
      else if (nodeOf(object) === undefined) roots.add(this.world.prefabs.get(assetUuid(object))?.root, doubt);
      else if (object !== MISSING) roots.add(nodeOf(object), doubt);
    }
    if ([...roots.keys()].some((root) => root instanceof SceneNode && root.isScene)) {
      // Whatever was put somewhere unknown is still in some scene.
      this.tree.addChildren(roots, ANYTHING, UNNAMED, false);
    }
    this.tree.addAttached(roots);
    return roots;
  }

  private scenesOf(nodes: Reached): Reached {
    const roots = [...nodes.keys()].map((node) =>
      node instanceof SceneNode ? (node.isScene ? node : node.lineage[0].parent) : undefined,
    );
    const isSettled = roots.length > 0 && !roots.includes(undefined);
    return new Reached((isSettled ? roots : this.world.scenes).map((root) => [root, SURE]));
  }

  private addField(to: Reached, object: unknown, field: string, doubt: number): void {
    if (object === ANYTHING) {
      for (const component of this.world.componentsWithField(field)) this.addField(to, component, field, LOST);
      to.add(this.world.nodesByName.get(field), LOST);
      if (/^(target|currentTarget|detail)$/.test(field)) to.add(ANYTHING, LOST);
    } else if (object instanceof SceneComponent) {
      const names = isExact(field)
        ? [field]
        : object
            .fields()
            .filter((name) => name !== 'node')
            .filter(matcherOf(field));
      for (const name of names) to.add(storedField(object, name), field === ANY ? Math.max(doubt, UNNAMED) : doubt);
    } else if (object instanceof SceneNode) {
      if (field === 'target' || field === 'currentTarget') to.add(object, doubt);
      else object.walk((node) => node.name === field && to.add(node, Math.max(doubt, UNNAMED)));
    } else if (isFields(object)) {
      to.add(
        field === 'data' && assetUuid(object) ? this.world.prefabs.get(assetUuid(object))?.root : object[field],
        doubt,
      );
    }
  }

  private index(list: Place, position: number): Reached {
    const to = new Reached();
    const holders = this.resolve(list.from!);
    if (holders.has(ANYTHING)) return this.resolve(list);
    for (const [holder, doubt] of holders) {
      const node = nodeOf(holder);
      if (list.step === 'field') {
        const stored =
          holder instanceof SceneComponent ? storedField(holder, list.detail) : isFields(holder) && holder[list.detail];
        to.add(asArray(stored)[position], doubt);
      } else if (node instanceof SceneNode && this.tree.attachedTo(node).size === 0)
        to.add(node.children[position], doubt);
      else this.tree.addChildren(to, node, doubt);
    }
    return to;
  }
}

function componentsOf(node: SceneNode, type: string): SceneComponent[] {
  const takesLabel = (component: SceneComponent): boolean =>
    type === 'cc.RichText' ? isScriptType(component.type) : component.type !== 'cc.RichText' && LABEL_BASES.test(type);
  return node.components.filter(
    (component) => type === ANY || component.type === type || (isLabel(component) && takesLabel(component)),
  );
}
