import { asArray, assetUuid, isFields } from '../../json';
import { SceneComponent, SceneNode } from '../../scene/model';
import type { ScriptEffects } from '../effects/script-effects';
import type { Place } from '../flow/place';
import { storedField } from '../stored/controls';
import { isLabel, isScriptType } from '../stored/document-index';
import { ANY, isExact, matcherOf } from '../texts';
import { LiveTree } from './live-tree';
import { pickByName } from './names';
import { ANYTHING, LOST, MISSING, nodeOf, Reached, SURE, UNNAMED } from './reached';
import { resolveRoot } from './roots';
import type { World } from './world';

/** Each round lets an attachment's own path cross one more attachment. */
const MOST_ROUNDS = 4;
const LABEL_BASES = /^cc\.(Label|UIRenderer|Renderable2D|UIRenderable|RenderComponent|Component)$/;

/** Finds the objects of a project's documents that a place stands for. */
export class Resolver {
  private readonly tree = new LiveTree();
  private readonly resolved = new Map<Place, Reached>();
  private escapes?: Reached;

  constructor(
    private readonly world: World,
    private readonly scripts: ScriptEffects,
  ) {
    // While the tree is joined, a lost value is only that: what it can be depends on the tree.
    this.escapes = new Reached([[ANYTHING, LOST]]);
    this.tree.rename(scripts.renamings.map(({ place, pattern }) => [this.resolve(place), pattern]));
    this.resolved.clear();
    for (let round = 0, isNews = true; isNews && round < MOST_ROUNDS; round++) {
      isNews = false;
      for (const [parent, children] of scripts.attachments) {
        for (const child of children) isNews = this.tree.attach(this.resolve(parent), this.resolve(child)) || isNews;
      }
      this.resolved.clear();
    }
    this.escapes = undefined;
  }

  /** The objects, with a lost value taken as any that scripts let go of. */
  objectsAt(place: Place): Reached {
    return this.withEscapes(this.resolve(place));
  }

  private resolve(place: Place): Reached {
    let reached = this.resolved.get(place);
    if (!reached) {
      reached = place.from ? this.step(place, place.from) : resolveRoot(this.world, this.scripts.hierarchy, place);
      this.resolved.set(place, reached);
    }
    return reached;
  }

  private withEscapes(reached: Reached): Reached {
    if (!reached.has(ANYTHING)) return reached;
    if (!this.escapes) {
      const cached = new Map(this.resolved);
      this.escapes = new Reached();
      const escapes = new Reached();
      for (const place of this.scripts.escapes)
        for (const object of this.resolve(place).keys()) escapes.add(object, LOST);
      escapes.delete(ANYTHING);
      this.escapes = escapes;
      for (const place of this.resolved.keys()) if (!cached.has(place)) this.resolved.delete(place);
    }
    const known = [...reached].filter(([object]) => object !== ANYTHING);
    return new Reached([...this.escapes, ...known]);
  }

  private step(place: Place, previous: Place): Reached {
    const { step, detail } = place;
    if (step === 'child' || step === 'named' || step === 'like') {
      // A search of a subtree starts from the name, which is far cheaper than listing the subtree.
      const isDeep = step !== 'child' && previous.step === 'below' && detail !== ANY;
      const origins = this.resolve(isDeep ? previous.from! : previous);
      if (origins.size === 0) return origins;
      return pickByName(this.world, this.tree, place, detail === ANY ? this.withEscapes(origins) : origins, isDeep);
    }
    if (step === 'index') return this.index(previous, Number(detail));
    const from = this.resolve(previous);
    if (from.size === 0 && step !== 'scene') return from;
    const to = new Reached();
    const keepsLost = step === 'field' || step === 'node' || step === 'parent' || step === 'guess';
    for (const [object, doubt] of keepsLost ? from : this.withEscapes(from)) {
      const node = nodeOf(object);
      if (step === 'guess') to.add(object, LOST);
      else if (step === 'field') this.addField(to, object, detail, doubt);
      else if (object === ANYTHING) to.add(object, LOST);
      else if (object === MISSING && (step === 'children' || step === 'below')) continue;
      else if (step === 'below' && object instanceof SceneComponent && isLabel(object)) to.add(object, doubt);
      else if (!node) to.add(this.world.prefabs.get(assetUuid(object))?.root, doubt);
      else if (step === 'node' || step === 'copy') to.add(node, doubt);
      else if (step === 'component') to.add(node instanceof SceneNode ? componentsOf(node, detail) : node, doubt);
      else if (step === 'children') this.tree.addChildren(to, node, doubt);
      else if (step === 'parent') this.tree.addParents(to, node, doubt);
      else to.add(node, doubt);
    }
    if (step === 'below' && this.world.scenes.some((scene) => to.has(scene))) {
      // Whatever was put somewhere unknown is still in some scene.
      this.tree.addChildren(to, ANYTHING, UNNAMED, false);
    }
    if (step === 'below') this.close(to, (node, doubt) => this.tree.addChildren(to, node, doubt, false));
    if (step === 'above') this.close(to, (node, doubt) => this.tree.addParents(to, node, doubt));
    return step === 'scene' ? this.scenesOf(to) : to;
  }

  private close(reached: Reached, addNext: (node: unknown, doubt: number) => void): void {
    for (const [object, doubt] of reached) if (object !== ANYTHING) addNext(object, doubt);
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
  return node.components.filter(
    (component) =>
      type === ANY ||
      component.type === type ||
      (isScriptType(component.type) && isLabel(component) && type === 'cc.RichText') ||
      (LABEL_BASES.test(type) && isLabel(component) && component.type !== 'cc.RichText'),
  );
}
