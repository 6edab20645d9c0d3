// The stand-in editor's memory of an open scene or prefab, and the dumps that it answers with.
import { readFileSync, writeFileSync } from 'fs';
import type { FileCache } from '../../audit/project/files';
import { loadProject } from '../../audit/project/load';
import { localIdOf } from '../../audit/scene/instance';
import { SceneComponent, SceneNode, SceneObject } from '../../audit/scene/model';

const NODE_FIELDS = {
  name: '_name',
  active: '_active',
  position: '_lpos',
  rotation: '_euler',
  scale: '_lscale',
  layer: '_layer',
};
const NOT_DUMPED = ['__type__', '_name', '_objFlags', '__editorExtras__', '__prefab', '_id'];
const PUBLIC_NAMES = { _useGrayscale: 'grayscale', _isTrimmedMode: 'trim', _isSystemFontUsed: 'useSystemFont' };

export class LiveDocument {
  /** Unsaved values, by "node path#component index", then by serialized field. */
  edits = new Map<string, Record<string, unknown>>();
  private loads = 0;
  private document;
  private uuids: Map<SceneObject, string>;
  private nodes: Map<string, SceneNode>;

  constructor(
    readonly files: FileCache,
    readonly file: string,
  ) {
    this.reload();
  }

  get uuid() {
    return this.document.id;
  }

  get isPrefab() {
    return this.document.kind === 'prefab';
  }

  /** As in the editor, only a scene's own objects keep their uuids. */
  reload() {
    this.document = loadProject(this.files).documents.find(({ file }) => file === this.file);
    [this.uuids, this.nodes] = [new Map(), new Map()];
    this.loads++;
    this.document.root.walk((node) => {
      for (const object of [node, ...node.components]) {
        this.uuids.set(object, (!object.inner && object.raw._id) || `live-${this.loads}-${this.uuids.size}`);
      }
      this.nodes.set(this.uuids.get(node), node);
    });
  }

  uuidOf(path: string) {
    return [...this.nodes].find(([, node]) => node.path === path)[0];
  }

  valueAt(path: string, field: string) {
    const label = this.nodes.get(this.uuidOf(path)).component('cc.Label');
    return this.read(label, field);
  }

  set(uuid: string, index: number, name: string, value: unknown) {
    const component = this.nodes.get(uuid)?.components[index];
    if (!component?.fields().includes(`_${name}`)) return false;
    const key = this.keyOf(component);
    this.edits.set(key, { ...this.edits.get(key), [`_${name}`]: value });
    return true;
  }

  tree() {
    const describe = (node) => ({
      uuid: this.uuids.get(node),
      name: node.name,
      type: 'cc.Node',
      children: node.children.map(describe),
    });
    const tree = describe(this.document.root);
    const holder = { uuid: 'holder', name: 'should_hide_in_hierarchy', children: [tree] };
    return this.isPrefab ? { uuid: 'scene', name: 'prefab-scene', children: [holder] } : tree;
  }

  dump(uuid: string) {
    const node = this.nodes.get(uuid);
    if (!node) return uuid === 'scene' || uuid === 'holder' ? { isScene: uuid === 'scene', __comps__: [] } : undefined;
    const fields = Object.entries(NODE_FIELDS).map(([name, field]) => [name, this.encode(node.get(field))]);
    const owner = node.lineage.reverse().find((each) => each.rootOf) ?? this.document.root;
    const prefab = node.fileId &&
      !node.isScene && {
        uuid: owner.rootOf?.prefab.id ?? this.uuid,
        fileId: node.fileId,
        rootUuid: this.uuids.get(owner),
        instance: node.rootOf && { value: { fileId: { value: node.rootOf.fileId } } },
      };
    const components = node.components.map((component) => this.dumpComponent(component));
    return {
      ...Object.fromEntries(fields),
      uuid: { value: uuid },
      isScene: node.isScene,
      __prefab__: prefab || undefined,
      __comps__: components,
    };
  }

  /** A change to an instance is saved as an override. */
  save() {
    const entries = JSON.parse(readFileSync(`${this.files.root}/${this.file}`, 'utf8'));
    const add = (entry) => ({ __id__: entries.push(entry) - 1 });
    for (const component of this.uuids.keys()) {
      const edits = component instanceof SceneComponent && this.edits.get(this.keyOf(component));
      if (edits && !component.inner) Object.assign(entries[component.index], edits);
      for (const [field, value] of edits && component.inner ? Object.entries(edits) : []) {
        const targetInfo = add({ __type__: 'cc.TargetInfo', localID: localIdOf(component) });
        entries[component.instance.index].propertyOverrides.push(
          add({ __type__: 'CCPropertyOverrideInfo', targetInfo, propertyPath: [field], value }),
        );
      }
    }
    writeFileSync(`${this.files.root}/${this.file}`, JSON.stringify(entries, null, 2));
    this.edits.clear();
    this.reload();
  }

  private keyOf(component: SceneComponent) {
    return `${component.node.path}#${component.node.components.indexOf(component)}`;
  }

  private read(component: SceneComponent, field: string) {
    const edits = this.edits.get(this.keyOf(component)) ?? {};
    return field in edits ? edits[field] : component.get(field);
  }

  private dumpComponent(component: SceneComponent) {
    const isEngines = component.type.startsWith('cc.');
    const nameOf = (field) =>
      isEngines || field === '_enabled' ? (PUBLIC_NAMES[field] ?? field.replace(/^_/, '')) : field;
    const fields = component.fields().filter((field) => !NOT_DUMPED.includes(field));
    const value = Object.fromEntries(fields.map((field) => [nameOf(field), this.encode(this.read(component, field))]));
    return {
      type: isEngines ? component.type : 'Script',
      cid: component.type,
      value: { ...value, uuid: { value: this.uuids.get(component) } },
    };
  }

  private encode(value) {
    if (Array.isArray(value)) return { isArray: true, value: value.map((item) => this.encode(item)) };
    if (value instanceof SceneObject) return { value: { uuid: this.uuids.get(value) } };
    if (value === null || value?.__uuid__) return { value: { uuid: value?.__uuid__ ?? '' } };
    if (typeof value !== 'object') return { value };
    const { __type__: type, ...fields } = value;
    const isValueType = /^cc\.(Color|Vec\d|Size|Quat|Rect)$/.test(type);
    return {
      type,
      value: isValueType
        ? fields
        : Object.fromEntries(Object.entries(fields).map(([key, item]) => [key, this.encode(item)])),
    };
  }
}
