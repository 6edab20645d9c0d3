// Describes scenes and prefabs as small trees, and serialises them in the form that Creator 3.8 saves.
import { createHash } from 'node:crypto';

export const [NONE, BITMAP, CHAR] = [0, 1, 2];
export const UI_LAYER = 1 << 25;

const digest = (seed) => createHash('md5').update(seed);
export const uuidFor = (seed) =>
  digest(seed)
    .digest('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-a$4-');

export const color = (r, g, b, a = 255) => ({ __type__: 'cc.Color', r, g, b, a });
export const vec2 = (x, y) => ({ __type__: 'cc.Vec2', x, y });
const vec3 = (x, y, z = 0) => ({ __type__: 'cc.Vec3', x, y, z });
export const size = (width, height) => ({ __type__: 'cc.Size', width, height });

class Spec {
  constructor(kind, fields) {
    Object.assign(this, { kind }, fields);
  }
}

/** A component. A field may hold a node or component of the same document, `inside(...)`, or `data(...)`. */
export const component = (type, fields = {}) => new Spec('component', { type, fields });

/** An instance of a script's data class, stored as an entry of its own. */
export const data = (type, fields) => new Spec('data', { type, fields });

/** An object inside a prefab instance: the instance, any nested instances crossed, then the node or component. */
export const inside = (instanceNode, ...chain) => new Spec('inside', { instanceNode, chain });

/** Options: components, children, active, layer, at: [x, y], size: [w, h], anchor: [x, y], scale, angle. */
export function node(name, { components = [], children = [], ...options } = {}) {
  const transform = component('cc.UITransform', {
    _contentSize: size(...(options.size ?? [100, 40])),
    _anchorPoint: vec2(...(options.anchor ?? [0.5, 0.5])),
  });
  return new Spec('node', { name, components: [transform, ...components], children, options });
}

const RENDERER = { _customMaterial: null, _srcBlendFactor: 2, _dstBlendFactor: 4, _color: color(255, 255, 255) };

export const labelFields = (text, fields) => ({
  ...RENDERER,
  _string: text,
  _horizontalAlign: 1,
  _verticalAlign: 1,
  _actualFontSize: 24,
  _fontSize: 24,
  _fontFamily: 'Arial',
  _lineHeight: 30,
  _overflow: 0,
  _enableWrapText: true,
  _font: null,
  _isSystemFontUsed: true,
  _spacingX: 0,
  _isItalic: false,
  _isBold: false,
  _isUnderline: false,
  _underlineHeight: 2,
  _cacheMode: NONE,
  _enableOutline: false,
  _outlineColor: color(0, 0, 0),
  _outlineWidth: 2,
  _enableShadow: false,
  _shadowColor: color(0, 0, 0),
  _shadowOffset: vec2(2, 2),
  _shadowBlur: 2,
  ...fields,
});

function rendererNode(name, key, renderer, options) {
  const spec = node(name, { ...options, components: [renderer, ...(options.components ?? [])] });
  return Object.assign(spec, { [key]: renderer });
}

/** A node whose `.label` is its Label. */
export const label = (name, text, fields = {}, options = {}) =>
  rendererNode(name, 'label', component('cc.Label', labelFields(text, fields)), options);

/** A node whose `.sprite` is its Sprite. */
export function sprite(name, frame, fields = {}, options = {}) {
  const defaults = {
    ...RENDERER,
    _spriteFrame: frame,
    _type: 0,
    _fillType: 0,
    _sizeMode: 0,
    _fillCenter: vec2(0, 0),
    _fillStart: 0,
    _fillRange: 0,
    _isTrimmedMode: true,
    _useGrayscale: false,
    _atlas: null,
  };
  return rendererNode(name, 'sprite', component('cc.Sprite', { ...defaults, ...fields }), options);
}

/**
 * A prefab instance. A target is one of the prefab's nodes or components, or [...nested instances, that].
 * Options: at, overrides: [[target, path, value]], mountedChildren and mountedComponents: [[target, spec]], removed.
 */
export const instance = (name, prefab, options = {}) => new Spec('instance', { name, prefab, options });

export function serialise(kind, name, root, seed) {
  const isPrefab = kind === 'prefab';
  const entries = [];
  const ids = new Map();
  const unresolved = [];
  const stubs = [];
  const add = (entry) => ({ __id__: entries.push(entry) - 1 });
  const register = (spec, entry) => {
    spec.fileId = digest(`${seed} ${entries.length}`).digest('base64').slice(0, 22);
    ids.set(spec, add(entry));
    return ids.get(spec);
  };
  const object = (type, objectName = '') => ({ __type__: type, _name: objectName, _objFlags: 0, __editorExtras__: {} });
  const target = (specs) => add({ __type__: 'cc.TargetInfo', localID: [specs].flat().map((spec) => spec.fileId) });

  function addComponent(spec, owner) {
    const entry = { ...object(spec.type), node: owner, _enabled: true, __prefab: null };
    const id = register(spec, entry);
    if (isPrefab) entry.__prefab = add({ __type__: 'cc.CompPrefabInfo', fileId: spec.fileId });
    unresolved.push(() => Object.assign(entry, resolve(spec.fields, id, []), { _id: isPrefab ? '' : spec.fileId }));
    return id;
  }

  function addNode(spec, parent) {
    if (spec.kind === 'instance') return addInstance(spec, parent);
    const { active = true, at = [0, 0], layer = UI_LAYER, scale = 1, angle = 0 } = spec.options;
    const entry = { ...object(parent || isPrefab ? 'cc.Node' : 'cc.Scene', spec.name), _parent: parent };
    const id = register(spec, entry);
    const half = (angle * Math.PI) / 360;
    Object.assign(entry, {
      _children: spec.children.map((child) => addNode(child, id)),
      _active: active,
      _components: entry.__type__ === 'cc.Scene' ? [] : spec.components.map((each) => addComponent(each, id)),
      _prefab: isPrefab ? add(prefabInfo({ __id__: 1 }, { __id__: 0 }, spec.fileId)) : null,
      _lpos: vec3(...at),
      _lrot: { __type__: 'cc.Quat', x: 0, y: 0, z: Math.sin(half), w: Math.cos(half) },
      _lscale: vec3(scale, scale, 1),
      _mobility: 0,
      _layer: layer,
      _euler: vec3(0, 0, angle),
      _id: isPrefab ? '' : spec.fileId,
    });
    return id;
  }

  function addInstance(spec, parent) {
    const { prefab, options } = spec;
    const { at, overrides = [], mountedChildren = [], mountedComponents = [], removed = [] } = options;
    const entry = { __type__: 'cc.Node', _objFlags: 0, _parent: parent, _prefab: null, __editorExtras__: {} };
    const id = register(spec, entry);
    const info = prefabInfo(id, { __uuid__: prefab.uuid, __expectedType__: 'cc.Prefab' }, prefab.root.fileId);
    const stored = {
      __type__: 'cc.PrefabInstance',
      fileId: spec.fileId,
      prefabRootNode: isPrefab ? { __id__: 1 } : null,
    };
    entry._prefab = add(info);
    info.instance = add(stored);
    stubs.push(id);
    const placement = [[prefab.root, '_name', spec.name], ...(at ? [[prefab.root, '_lpos', vec3(...at)]] : [])];
    Object.assign(stored, {
      mountedChildren: mountedChildren.map(([to, child]) =>
        add({ __type__: 'cc.MountedChildrenInfo', targetInfo: target(to), nodes: [addNode(child, id)] }),
      ),
      mountedComponents: mountedComponents.map(([to, mounted]) =>
        add({ __type__: 'cc.MountedComponentsInfo', targetInfo: target(to), components: [addComponent(mounted, id)] }),
      ),
      propertyOverrides: [...placement, ...overrides].map(([to, path, value]) => {
        const override = { __type__: 'CCPropertyOverrideInfo', targetInfo: null, propertyPath: [path].flat(), value };
        const overrideId = add(override);
        override.targetInfo = target(to);
        unresolved.push(() => (override.value = resolve(value)));
        return overrideId;
      }),
      removedComponents: removed.map(target),
    });
    return id;
  }

  const targetOverrides = [];
  function resolve(value, source, path = []) {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item, i) => resolve(item, source, [...path, String(i)]));
    if (!(value instanceof Spec)) {
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [key, resolve(item, source, [...path, key])]),
      );
    }
    if (value.kind === 'data') return add({ __type__: value.type, ...resolve(value.fields, source, path) });
    if (value.kind !== 'inside') return ids.get(value);
    const ends = { target: ids.get(value.instanceNode), targetInfo: target(value.chain) };
    targetOverrides.push(
      add({ __type__: 'cc.TargetOverrideInfo', source, sourceInfo: null, propertyPath: path, ...ends }),
    );
    return null;
  }

  const header = isPrefab
    ? { data: { __id__: 1 }, optimizationPolicy: 0, persistent: false }
    : { scene: { __id__: 1 } };
  add({ ...object(isPrefab ? 'cc.Prefab' : 'cc.SceneAsset', name), _native: '', ...header });
  addNode(root, null);
  unresolved.forEach((fill) => fill());
  if (!isPrefab) Object.assign(entries[1], { _prefab: add(prefabInfo(null, null, uuidFor(seed))), _id: uuidFor(seed) });
  Object.assign(entries[entries[1]._prefab.__id__], { targetOverrides, nestedPrefabInstanceRoots: stubs });
  return entries;
}

const prefabInfo = (root, asset, fileId) => ({
  __type__: 'cc.PrefabInfo',
  root,
  asset,
  fileId,
  instance: null,
  targetOverrides: null,
  nestedPrefabInstanceRoots: null,
});
