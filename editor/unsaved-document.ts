import { groupBy } from '../audit/collections';
import { asString, dig } from '../audit/json';
import { expandDocument, type PrefabLookup, type Tree } from '../audit/scene/expand';
import type { PrefabInstance, SceneNode } from '../audit/scene/model';

/** Pairs the nth item with a key in one list with the nth item with that key in the other. */
export function pairUp<A, B>(
  first: A[],
  second: B[],
  keyOfFirst: (item: A) => string,
  keyOfSecond: (item: B) => string,
): [A, B][] {
  const waiting = groupBy([...second].reverse(), keyOfSecond);
  return first.flatMap((item) => {
    const partner = waiting.get(keyOfFirst(item))?.pop();
    return partner === undefined ? [] : [[item, partner] as [A, B]];
  });
}

const typeOf = ({ type }: { type: string }): string => type;

/** Dumps lack components' ids, and other documents' overrides need them to find their way into an open prefab. */
function adoptSavedIds(root: SceneNode, saved: SceneNode): void {
  const savedNodes = new Map<string, SceneNode>();
  saved.walk((node) => node.inner || savedNodes.set(node.fileId, node));
  root.walk((node) => {
    const components = (!node.inner && node.fileId && savedNodes.get(node.fileId)?.components) || [];
    for (const [component, { fileId }] of pairUp(node.components, components, typeOf, typeOf))
      Object.assign(component, { fileId });
  });
}

/** What finds no partner in the prefab was added to this instance, and so is the open document's own. */
function linkToPrefab(node: SceneNode, original: SceneNode, instance: PrefabInstance): void {
  Object.assign(node, { inner: original, instance, rootOf: original.rootOf });
  for (const [component, inner] of pairUp(node.components, original.components, typeOf, typeOf)) {
    Object.assign(component, { inner, instance, fileId: inner.fileId });
  }
  const keyOf = (child: SceneNode): string => (node.fileId ? child.fileId : child.name);
  for (const [child, inner] of pairUp(node.children, original.children, keyOf, keyOf))
    linkToPrefab(child, inner, instance);
}

/** Builds the open document from `entriesFromDumps`, and ties its instances' labels to those of their prefabs. */
export function buildUnsavedTree(entries: unknown[], findPrefab: PrefabLookup, saved?: SceneNode): Tree {
  const tree = expandDocument(entries, findPrefab);
  tree.root.walk((node) => {
    const asset = asString(dig(node.raw, '__instance', 'asset'));
    const prefab = asset && !node.inner ? findPrefab(asset) : undefined;
    if (!prefab) return;
    const instance = { fileId: asString(dig(node.raw, '__instance', 'fileId')), index: -1, prefab, targets: new Map() };
    linkToPrefab(node, prefab.root, instance);
    node.rootOf = instance;
    tree.nesting = Math.max(tree.nesting, prefab.nesting + 1);
  });
  if (saved) adoptSavedIds(tree.root, saved);
  return tree;
}
