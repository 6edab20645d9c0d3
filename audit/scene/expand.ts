import { asArray, asFields, assetUuid, asString, type Fields } from '../json';
import { LimitError, LIMITS } from '../limits';
import { appended } from '../lists';
import { InputError } from '../text';
import { addOverride, copyPrefab, customiseInstance, type InstanceHost, targetKey } from './instance';
import { SceneComponent, type SceneDocument, SceneNode, type SceneObject } from './model';
import { FileScope } from './scopes';

/** Finds an instance's prefab. It reports the ones that it cannot find. */
export type PrefabLookup = (uuid: string) => SceneDocument | undefined;

export type Tree = Pick<SceneDocument, 'kind' | 'root' | 'nodeCount' | 'nesting'>;

/** Builds the tree that is reachable from a file's root, with its prefab instances expanded. */
export function expandDocument(json: unknown, findPrefab: PrefabLookup): Tree {
  const entries = asArray(json);
  const header = asFields(entries[0]);
  const kind = header.__type__ === 'cc.SceneAsset' ? 'scene' : 'prefab';
  const builder = new TreeBuilder(new FileScope(entries), findPrefab);
  const root = builder.addChild(undefined, kind === 'scene' ? header.scene : header.data);
  if (!root) {
    throw new InputError({
      en: 'It is JSON, but not a Creator scene or prefab.',
      zh: '文件是 JSON，但不是 Creator 场景或预制体。',
    });
  }
  builder.bindTargetOverrides();
  checkDepth(root, 0);
  checkLevels(builder.nesting, LIMITS.prefabNesting);
  return { kind, root, nodeCount: builder.nodeCount, nesting: builder.nesting };
}

export function checkLevels(levels: number, limit: number): void {
  if (levels <= limit) return;
  throw new LimitError({
    en: `It is nested deeper than the limit of ${limit} levels.`,
    zh: `嵌套层级超过 ${limit} 层上限。`,
  });
}

function checkDepth(node: SceneNode, depth: number): void {
  checkLevels(depth, LIMITS.treeDepth);
  for (const child of node.children) checkDepth(child, depth + 1);
}

class TreeBuilder implements InstanceHost {
  nodeCount = 0;
  nesting = 0;
  private depth = 0;
  private readonly targetOverrides: unknown[] = [];

  constructor(
    readonly scope: FileScope,
    private readonly findPrefab: PrefabLookup,
  ) {}

  addChild(parent: SceneNode | undefined, reference: unknown): SceneNode | undefined {
    const { scope } = this;
    const index = scope.indexOf(reference);
    if (index < 0 || scope.built.has(index)) return undefined;
    checkLevels(this.depth++, LIMITS.treeDepth);

    const entry = scope.entry(reference);
    const info = scope.entry(entry._prefab);
    for (const override of asArray(info.targetOverrides)) this.targetOverrides.push(override);
    const instanceEntry = scope.entry(info.instance);
    const prefab = info.instance ? this.findPrefab(assetUuid(info.asset)) : undefined;
    this.count(prefab?.nodeCount ?? 1);

    const instance = prefab && {
      fileId: asString(instanceEntry.fileId),
      index: scope.indexOf(info.instance),
      prefab,
      targets: new Map(),
    };
    const node = instance ? copyPrefab(instance) : new SceneNode(entry, index, asString(info.fileId), scope);
    scope.built.set(index, node);
    node.parent = parent;
    if (parent) parent.children = appended(parent.children, node);

    if (instance) {
      this.nesting = Math.max(this.nesting, instance.prefab.nesting + 1);
      customiseInstance(instance, instanceEntry, this);
    } else {
      for (const component of asArray(entry._components)) this.addComponent(node, component);
      for (const child of asArray(entry._children)) this.addChild(node, child);
      this.addOrphanedMounts(node, instanceEntry);
    }
    this.depth--;
    return node;
  }

  addComponent(node: SceneNode, reference: unknown): void {
    const { scope } = this;
    const index = scope.indexOf(reference);
    if (index < 0 || scope.built.has(index)) return;
    const entry = scope.entry(reference);
    const component = new SceneComponent(entry, index, asString(scope.entry(entry.__prefab).fileId), scope);
    component.node = node;
    node.components = appended(node.components, component);
    scope.built.set(index, component);
  }

  /** Points script properties at objects inside instances, which a plain `{__id__}` cannot do. */
  bindTargetOverrides(): void {
    const { scope } = this;
    const find = (reference: unknown, targetInfo: unknown): SceneObject | undefined => {
      const object = scope.built.get(scope.indexOf(reference));
      if (!targetInfo) return object;
      return object instanceof SceneNode ? object.rootOf?.targets.get(targetKey(scope, targetInfo)) : undefined;
    };
    for (const reference of this.targetOverrides) {
      const entry = scope.entry(reference);
      const value = entry.targetInfo && find(entry.target, entry.targetInfo);
      if (value) addOverride(find(entry.source, entry.sourceInfo), entry, { value, scope, index: -1 });
    }
  }

  /** Nodes mounted on a model, or on a prefab that cannot be read, are still this file's own. */
  private addOrphanedMounts(stub: SceneNode, instanceEntry: Fields): void {
    for (const { nodes } of this.scope.entryList(instanceEntry.mountedChildren)) {
      for (const reference of asArray(nodes)) this.addChild(stub, reference);
    }
    for (const { components } of this.scope.entryList(instanceEntry.mountedComponents)) {
      for (const reference of asArray(components)) this.addComponent(stub, reference);
    }
  }

  private count(nodes: number): void {
    this.nodeCount += nodes;
    if (this.nodeCount > LIMITS.nodesPerDocument) {
      throw new LimitError({
        en: `With its prefabs expanded it has more than the limit of ${LIMITS.nodesPerDocument} nodes.`,
        zh: `展开预制体后节点数超过 ${LIMITS.nodesPerDocument} 上限。`,
      });
    }
  }
}
