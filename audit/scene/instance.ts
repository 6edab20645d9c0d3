import { asArray, asString, type Fields } from '../json';
import { appended } from '../lists';
import { type Override, type PrefabInstance, SceneComponent, SceneNode, type SceneObject } from './model';
import { CopyScope, type FileScope } from './scopes';

/** What an instance needs from the document that holds it. */
export interface InstanceHost {
  scope: FileScope;
  addChild(parent: SceneNode, reference: unknown): SceneNode | undefined;
  addComponent(node: SceneNode, reference: unknown): void;
}

export function copyPrefab(instance: PrefabInstance): SceneNode {
  const scope = new CopyScope();
  const link = <T extends SceneObject>(copy: T, original: T): T => {
    copy.inner = original;
    copy.instance = instance;
    copy.isOverriddenInside = original.isOverriddenInside || original.overrides !== undefined;
    scope.copies.set(original, copy);
    return copy;
  };
  const copyNode = (original: SceneNode, parent?: SceneNode): SceneNode => {
    const node = link(new SceneNode(original.raw, original.index, original.fileId, scope), original);
    node.parent = parent;
    node.rootOf = original.rootOf;
    node.components = original.components.map((component) => {
      const copy = link(new SceneComponent(component.raw, component.index, component.fileId, scope), component);
      copy.node = node;
      return copy;
    });
    node.children = original.children.map((child) => copyNode(child, node));
    return node;
  };
  const root = copyNode(instance.prefab.root);
  root.rootOf = instance;
  registerTargets(instance, root, '');
  return root;
}

/** Where ids repeat the last one wins, as in the engine. */
function registerTargets(instance: PrefabInstance, node: SceneNode, outerPrefix: string): void {
  const prefix = node.rootOf && node.rootOf !== instance ? `${outerPrefix}${node.rootOf.fileId}/` : outerPrefix;
  for (const object of [node, ...node.components]) {
    if (object.fileId) instance.targets.set(prefix + object.fileId, object);
  }
  for (const child of node.children) registerTargets(instance, child, prefix);
}

/** The ids by which an override on its instance reaches this component, if any do. */
export function localIdOf(component: SceneComponent): string[] | undefined {
  const { instance } = component;
  const crossed = component.node.lineage.flatMap((node) => node.rootOf ?? []);
  const ids = [...crossed.slice(crossed.indexOf(instance!) + 1), component].map(({ fileId }) => fileId);
  return instance?.targets.get(ids.join('/')) === component ? ids : undefined;
}

export const targetKey = (scope: FileScope, targetInfo: unknown): string =>
  asArray(scope.entry(targetInfo).localID).join('/');

export function addOverride(target: SceneObject | undefined, entry: Fields, override: Omit<Override, 'path'>): void {
  const path = asArray(entry.propertyPath).map((key) => asString(key));
  if (target && path.length > 0) target.overrides = appended(target.overrides, { path, ...override });
}

/** Applies an instance's own changes in the engine's order. Targets that no longer exist are skipped, as it does. */
export function customiseInstance(instance: PrefabInstance, entry: Fields, host: InstanceHost): void {
  const { scope } = host;
  const find = (targetInfo: unknown): SceneObject | undefined => instance.targets.get(targetKey(scope, targetInfo));

  for (const { targetInfo, nodes } of scope.entryList(entry.mountedChildren)) {
    const parent = find(targetInfo);
    if (!(parent instanceof SceneNode)) continue;
    const prefix = targetKey(scope, targetInfo).slice(0, -parent.fileId.length);
    for (const reference of asArray(nodes)) {
      const child = host.addChild(parent, reference);
      if (child && !child.rootOf) registerTargets(instance, child, prefix);
    }
  }
  for (const targetInfo of asArray(entry.removedComponents)) {
    const removed = find(targetInfo);
    if (removed instanceof SceneComponent) {
      removed.node.components = removed.node.components.filter((component) => component !== removed);
    }
  }
  for (const { targetInfo, components } of scope.entryList(entry.mountedComponents)) {
    const node = find(targetInfo);
    if (node instanceof SceneNode) for (const reference of asArray(components)) host.addComponent(node, reference);
  }
  for (const reference of asArray(entry.propertyOverrides)) {
    const override = scope.entry(reference);
    addOverride(find(override.targetInfo), override, { value: override.value, scope, index: scope.indexOf(reference) });
  }
}
