import { asArray, asFields, asNumber, assetUuid, type Fields, isFields } from '../json';

const BUILT_IN_MATERIALS = {
  sprite: 'eca5d2f2-8ef6-41c2-bbe6-f9c79d09c432',
  grey: '3a7bb79f-32fd-422e-ada2-96f518fed422',
};
/** 2.x stores WebGL's own numbers. */
const BLEND_FACTORS: Record<number, number> = { 770: 2, 771: 4 };
const STYLE_FLAGS = { _isBold: 1, _isItalic: 2, _isUnderline: 4 };
const RENAMED: Record<string, string> = { _N$file: '_font' };

function upgradeComponent(component: Fields, node: Fields): void {
  for (const key of Object.keys(component)) {
    if (key.startsWith('_N$')) component[RENAMED[key] ?? `_${key.slice(3)}`] ??= component[key];
  }
  if (!('_materials' in component || '_fontSize' in component || '_spriteFrame' in component)) return;

  const material = assetUuid(asArray(component._materials)[0]);
  component._useGrayscale = material === BUILT_IN_MATERIALS.grey;
  if (material && !Object.values(BUILT_IN_MATERIALS).includes(material))
    component._customMaterial = { __uuid__: material };
  for (const key of ['_srcBlendFactor', '_dstBlendFactor']) {
    if (key in component) component[key] = BLEND_FACTORS[component[key] as number] ?? -1;
  }
  component._color = component._fontColor = node._color;
  if (!('_fontSize' in component)) return;
  for (const [field, flag] of Object.entries(STYLE_FLAGS))
    component[field] = (asNumber(component._styleFlags) & flag) !== 0;
  component._cacheMode ||= component._batchAsBitmap === true ? 1 : 0;
}

/** A synced prefab is stored as a stub, like a 3.x instance whose only overrides are the stub's own fields. */
function upgradeSyncedStub(node: Fields, info: Fields, add: (entry: Fields) => Fields): void {
  const targetInfo = { localID: [info.fileId] };
  const propertyOverrides = ['_name', '_active', '_lpos'].map((field) => ({
    targetInfo,
    propertyPath: [field],
    value: node[field],
  }));
  info.instance = add({ fileId: node._id || node._name, propertyOverrides });
}

/**
 * Gives a Creator 2.x file's entries the fields that 3.x has, so that one reader serves both. Entries are only added at
 * the end, which keeps every index true to the file. Other files pass through.
 */
export function upgradeCreator2(json: unknown): unknown {
  const entries = asArray(json);
  const isCreator2Node = (entry: unknown): entry is Fields =>
    isFields(entry) && '_children' in entry && '_anchorPoint' in entry;
  if (!isCreator2Node(entries[1])) return json;

  const entryAt = (reference: unknown): Fields => asFields(entries[asFields(reference).__id__ as number]);
  const add = (entry: Fields): Fields => ({ __id__: entries.push(entry) - 1 });
  const nodes = entries.filter(
    (entry): entry is Fields => isFields(entry) && /^cc\.(Private)?Node$/.test(String(entry.__type__)),
  );
  for (const node of nodes) {
    const [x, y, , , , , , scaleX, scaleY] = asArray(asFields(node._trs).array);
    node._lpos = node._position ?? { x, y };
    node._lscale = node._scale ?? { x: scaleX, y: scaleY };
    node._euler = node._eulerAngles;
    node._layer = 1 << asNumber(node._groupIndex ?? node.groupIndex);

    const components = asArray(node._components);
    for (const component of components.map(entryAt)) {
      upgradeComponent(component, node);
      if (component.__type__ === 'cc.Camera') component._visibility = component._cullingMask;
    }
    node._components = [
      ...components,
      add({ __type__: 'cc.UITransform', _contentSize: node._contentSize, _anchorPoint: node._anchorPoint }),
      add({ __type__: 'cc.UIOpacity', _opacity: node._opacity }),
    ];
    const info = entryAt(node._prefab);
    if (entryAt(info.root) === node) info.fileId ||= 'root';
    const isStub = info.sync === true && components.length + asArray(node._children).length === 0;
    if (isStub && node !== entries[1]) upgradeSyncedStub(node, info, add);
  }
  // In 2.x every node of a scene is drawn, under a Canvas or not.
  if (entries[1].__type__ === 'cc.Scene') entries[1]._components = [add({ __type__: 'cc.RenderRoot2D' })];
  return entries;
}
