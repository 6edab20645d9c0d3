import { asArray, asFields, asString, dig, type Fields, isFields } from '../audit/json';
import { scriptTypeOf } from '../audit/project/assets';
import type { TreeNode } from './port';

const NODE_FIELDS = {
  name: '_name',
  active: '_active',
  position: '_lpos',
  rotation: '_euler',
  scale: '_lscale',
  layer: '_layer',
};
const RENAMED: Record<string, string> = {
  grayscale: '_useGrayscale',
  trim: '_isTrimmedMode',
  useSystemFont: '_isSystemFontUsed',
};
const EDITOR_ONLY = ['uuid', 'name', 'node', 'enabled', '__scriptAsset', '__prefab'];
const ENGINE_BASES = ['cc.Label', 'cc.RichText', 'cc.Sprite'];

export const flatten = (node: TreeNode): TreeNode[] => [node, ...(node.children ?? []).flatMap(flatten)];

function typeOf(dump: Fields): string {
  const type = asString(dump.cid) || asString(dump.type);
  if (type !== 'cc.MissingScript') return type;
  return scriptTypeOf(asString(dig(dump, 'value', '__scriptAsset', 'value', 'uuid'))) || 'missing script';
}

/**
 * Writes the editor's dumps as the entries of a scene or prefab file, so that one reader serves both. Instances are
 * written out in full; `__instance` marks their roots.
 */
export function entriesFromDumps(root: TreeNode, dumps: Map<string, unknown>, isPrefab: boolean): unknown[] {
  const entries: Fields[] = [
    isPrefab ? { __type__: 'cc.Prefab', data: { __id__: 1 } } : { __type__: 'cc.SceneAsset', scene: { __id__: 1 } },
  ];
  const ids = new Map<unknown, number>();
  const fills: (() => void)[] = [];
  const add = (uuid: unknown, entry: Fields): Fields => {
    ids.set(uuid, entries.length);
    return { __id__: entries.push(entry) - 1 };
  };

  const decode = (property: unknown): unknown => {
    const value = isFields(property) && 'value' in property ? property.value : property;
    if (Array.isArray(value)) return value.map(decode);
    if (!isFields(value)) return value;
    if (typeof value.uuid === 'string') {
      return ids.has(value.uuid) ? { __id__: ids.get(value.uuid) } : value.uuid ? { __uuid__: value.uuid } : null;
    }
    const fields = Object.entries(value).map(([key, item]) => [key, decode(item)]);
    return { __type__: dig(property, 'type'), ...Object.fromEntries(fields) };
  };

  const addComponent = (dump: Fields, node: Fields): Fields => {
    const values = asFields(dump.value);
    const entry: Fields = { __type__: typeOf(dump), node, _enabled: decode(values.enabled) !== false };
    const hasEngineFields =
      /^(cc|sp)\./.test(typeOf(dump)) || asArray(dump.extends).some((base) => ENGINE_BASES.includes(base as string));
    fills.push(() => {
      for (const key of Object.keys(values).filter((key) => !EDITOR_ONLY.includes(key))) {
        entry[key] ??= decode(values[key]);
        // Dumps name the engine's properties as its API does, and files as its private fields.
        if (hasEngineFields && !key.startsWith('_')) entry[RENAMED[key] ?? `_${key}`] = entry[key];
      }
    });
    return add(decode(values.uuid), entry);
  };

  const addNode = (node: TreeNode): Fields => {
    const dump = asFields(dumps.get(node.uuid));
    const prefab = asFields(dump.__prefab__);
    const isInstance = node !== root && (prefab.instance || prefab.rootUuid === node.uuid);
    const entry: Fields = {
      __type__: node === root && !isPrefab ? 'cc.Scene' : 'cc.Node',
      _id: node.uuid,
      _prefab: { fileId: prefab.fileId },
      __instance: isInstance && {
        asset: dig(prefab, 'prefabStateInfo', 'assetUuid') || prefab.uuid,
        fileId: dig(prefab, 'instance', 'value', 'fileId', 'value') ?? node.uuid,
      },
    };
    for (const [name, field] of Object.entries(NODE_FIELDS)) entry[field] = decode(dump[name]);
    entry._name ??= node.name;
    const reference = add(node.uuid, entry);
    entry._components = asArray(dump.__comps__).map((component) => addComponent(asFields(component), reference));
    entry._children = (node.children ?? []).map(addNode);
    return reference;
  };

  addNode(root);
  for (const fill of fills) fill();
  return entries;
}
